from campaign.actions.campaigns import create_campaign
from campaign.actions.members import remove_member
from campaign.actions.seats import appoint_gm
from campaign.models import Member, Role

READ = "/api/v1/notices/read/"


def post(api, url, **body):
    return api.post(url, body, headers={"Idempotency-Key": "first"})


def outcome(answer):
    return answer.status_code, answer.get("Idempotent-Replayed") or answer.json().get("code")


def test_a_token_for_one_campaign_gets_only_the_answers_given_for_it(table):
    other = create_campaign(table.gm.user, name="Elsewhere", system="nsd20").campaign
    whole, here, there = (table.api(table.gm, campaign=one) for one in (None, table.campaign.pk, other.pk))
    post(here, READ)

    assert outcome(post(here, READ)) == outcome(post(whole, READ)) == (200, "true")
    assert outcome(post(there, READ)) == (422, "idempotency_key_reused")


def test_nor_those_given_for_the_whole_account(table):
    url = f"/api/v1/campaigns/{table.campaign.pk}/delete/"
    other = create_campaign(table.gm.user, name="Elsewhere", system="nsd20").campaign
    post(table.api(table.gm), url)

    assert outcome(post(table.api(table.gm), url)) == (200, "true")
    assert outcome(post(table.api(table.gm, campaign=other.pk), url)) == (422, "idempotency_key_reused")
    assert outcome(post(table.api(table.gm, read_only=True), url)) == (403, "read_only_token")


def test_a_gms_answer_is_not_repeated_once_they_step_down_or_are_removed(table):
    api, url = table.api(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/restore/"
    api.post(f"/api/v1/campaigns/{table.campaign.pk}/delete/")
    assert table.lurker.name in post(api, url).text

    appoint_gm(table.gm, table.player.pk, step_down=True)
    assert outcome(post(api, url)) == (409, "answer_withheld")
    remove_member(Member.objects.get(pk=table.player.pk), table.gm.pk)
    assert outcome(post(api, url)) == (409, "answer_withheld")


def test_a_promotion_or_leaving_another_campaign_withholds_nothing(table):
    other = create_campaign(table.outsider, name="Elsewhere", system="nsd20").campaign
    seat = other.members.create(user=table.player.user, name="Ana", role=Role.PLAYER)
    api, url = (
        table.api(table.player),
        f"/api/v1/campaigns/{table.campaign.pk}/members/{table.player.pk}/away/",
    )
    post(api, url, back_on=None)

    remove_member(other.gms().get(), seat.pk)
    appoint_gm(table.gm, table.player.pk, step_down=False)
    assert outcome(post(api, url, back_on=None)) == (200, "true")
