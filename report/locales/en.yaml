report:
  title: Crawler access review
