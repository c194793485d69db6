batch:
  title: Client portfolio
  subtitle: Crawler access, ads.txt and sitemaps, with the most urgent sites first
  sites: {one: "{count} site", other: "{count} sites"}
  fact: {sites: Sites, date: Audited, average: Average score}
  dates: "{from} to {to}"
  urgency:
    critical:
      title: Act now
      about: A fault shuts out search engines or ad revenue.
    unseen:
      title: Could not be checked
      about: The site may be down, or may turn automated visitors away. It has no score.
    faulty:
      title: Needs work
      about: Faults cost these sites points. The lowest scores come first.
    partly-seen:
      title: Partly checked
      about: Nothing is wrong in what could be seen, but some checks could not be made.
    healthy:
      title: In good order
      about: No errors and no warnings.
  column: {client: Client, score: Score, checks: Checks, issue: First thing to fix, row: Row, problem: Why it was not audited}
  nothing-to-fix: Nothing to fix
  more-issues: {one: "and {count} more fault", other: "and {count} more faults"}
  open: Report
  spreadsheet: All rows as a spreadsheet
  bad-row: "{place}: {problem}"
  bad-rows: {one: "{count} row of the list was not audited", other: "{count} rows of the list were not audited"}
  failed: "The audit could not be finished: {cause}"
  unseen: The site could not be checked.
  unseen-because: "The site could not be checked: {cause}"
