brand: brand.yaml
client: Client Ltd
policy: no-training
allow: [CCBot]
page: [/pricing]
accept:
  - {rule: robots.search-blocked, reason: Not launched yet, until: 2999-01-31, site: client.test}
