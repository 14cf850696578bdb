from django import template

from campaign.bin import binned_campaigns
from campaign.succession import has_gm, may_take_gm_seat

register = template.Library()

register.filter(has_gm)
register.filter(may_take_gm_seat)
register.simple_tag(binned_campaigns)
