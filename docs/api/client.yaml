# For openapi-python-client, which must be told that these answers are files.
content_type_overrides:
  application/zip: application/octet-stream
  image/webp: application/octet-stream
  text/csv: application/octet-stream
http_timeout: 120  # a site builds its schema at the first request
