robots:
  outage:
    title: robots.txt cannot be fetched
    why: When robots.txt fails, crawlers must assume that the whole site is closed. Google stops for 12 hours, then falls back on its last good copy for up to 30 days.
    fix: Make /robots.txt answer with the file (HTTP 200), or with HTTP 404 if there is none. Exempt it from rate limits and maintenance pages.
    detail: "The request for robots.txt failed: {answer}."
  site-down:
    title: The site does not answer
    why: Neither the home page nor robots.txt could be reached. Crawlers that meet the same treat the whole site as closed until it is back.
    fix: Check the domain name, its DNS records, the certificate and the web server, then repeat the review.
    detail: "The request for robots.txt failed: {answer}."
  denied:
    title: Our request for robots.txt was refused
    why: The rules could not be seen. Well-known crawlers may be let through; one that gets a 401 or 403 takes it to mean that there are no rules, and one that gets a 429 or a server error stops.
    fix: Let anyone read /robots.txt, with no login or bot challenge, then repeat the review.
    detail: "The site answered: {answer}."
  not-seen:
    title: robots.txt could not be checked
    why: The cause lies with the review and not with the site, so nothing is claimed about the rules.
    fix: Repeat the review, with more time if it ran out.
    detail: "The request was not completed: {answer}."
  missing:
    title: The site has no robots.txt
    why: Every crawler may read everything, AI training crawlers included. That is valid, but the site has no say, and nowhere to name its sitemap.
    fix: Publish a plain text file at /robots.txt with the rules that you want and a Sitemap line.
    detail: "The site answered: {answer}."
  not-a-file:
    title: robots.txt is a web page or a message
    why: Crawlers look for rules in it and seldom find any, so whatever the site meant to close is open.
    fix: Serve a plain text file at /robots.txt, and exempt that address from the site's catch-all page.
    detail: The address gives a web page or a message in place of a list of rules.
  broken-redirect:
    title: robots.txt redirects and never arrives
    why: Crawlers give up after five redirects and carry on as if the site had no rules.
    fix: Serve the file directly at /robots.txt, or redirect to it once.
    detail: "The request ended without a file: {answer}."
  http-only:
    title: robots.txt is served only over HTTP
    why: A robots.txt governs only its own protocol. The rules shown here apply to http:// addresses, and not to the secure pages.
    fix: Serve the same file over HTTPS.
    detail: "Over HTTPS there is no file ({answer}); the one over HTTP was read."
  content-type:
    title: robots.txt is not labelled as plain text
    why: Google reads it all the same, but the standard asks for plain text and a strict crawler may discard it.
    fix: "Send the file with the header `Content-Type: text/plain; charset=utf-8`."
    detail: The server labels it `{type}`.
  long-cache:
    title: robots.txt may be cached for more than a day
    why: Crawlers normally refresh it daily. With a longer lifetime, Google or a CDN can go on using the old rules well after a change.
    fix: Set the file's cache lifetime to a day or less, and clear the CDN's copy after each change.
    detail: The server allows a copy to be kept for {life}.
  encoding:
    title: robots.txt is not plain UTF-8 text
    why: Crawlers cannot read the rules as written, so what they were meant to close is open.
    fix: Save the file as plain text in UTF-8, with a text editor, and upload it again.
    detail: The file is {format}.
    utf-16: saved as UTF-16
    rtf: a word processor document (RTF)
    binary: compressed or binary data
  search-blocked:
    title: Search engines are kept out
    why: Pages that a search engine may not read lose their place in its results. Such a rule is often left over from a test site.
    fix: Remove the rule, or narrow it to the paths that must stay out of search.
    detail: Line {line} closes {extent} to {crawler} ({use}).
  page-blocked:
    title: A key page is closed to crawlers
    why: A page that matters to the business cannot be shown or quoted by the services that may not read it.
    fix: Narrow the rule, or add an Allow line for the page to the same group.
    detail: "`{page}` is closed to {crawlers}."
  service-blocked:
    title: A search, advertising or preview crawler is kept out
    why: These crawlers are often blocked by accident, with a copied list. The site then goes without that service's listings, ads or link previews.
    fix: If the site uses or wants the service, take the crawler out of the block.
    detail: Line {line} closes {extent} to {crawler} ({use}).
  content-blocked:
    title: Content is closed to some crawlers
    why: Google may read these pages, but other services may not, and so cannot show or quote them.
    fix: If that is not intended, remove or narrow the rule.
    detail: "{loss}"
    listed:
      one: "{crawler} can read {allowed} of {count} page; line {line} closes `{path}`."
      other: "{crawler} can read {allowed} of {count} pages; line {line} closes `{path}`."
    unlisted: Line {line} closes `{path}` to {crawler}, which the policy lets in.
  policy-blocked:
    title: Crawlers that the policy lets in are kept out
    why: The site is missing from services in which it wants to appear.
    fix: Take each crawler out of the block. If it needs a group of its own, copy the general rules into it.
    detail: Line {line} closes {extent} to {crawler} ({use}).
  policy-open:
    title: Crawlers that the policy keeps out are let in
    why: These services may collect and use the site's content against the owner's wishes.
    fix: "Give each crawler a group with `Disallow: /`, and remove any Allow lines that it has."
    detail: "{crawler} ({use}) may read {extent}."
    all: the whole site
    part: part of the site
  block-ignored:
    title: A block that the crawler may ignore
    why: robots.txt is a request, and not every crawler honours it. The block may give a false sense of safety.
    fix: Keep the rule. If the crawler must stay out, block it at the CDN or firewall too.
    detail: Line {line} blocks {crawler}, but {reason}.
    obeys-no: "{operator} says that this crawler may not follow robots.txt"
    obeys-disputed: it is reported not always to follow robots.txt
  too-large:
    title: robots.txt is larger than crawlers read
    why: Google reads the first 500 KiB and ignores the rest, and other crawlers may do the same.
    fix: Shorten the file. Close whole folders or use wildcards in place of single pages, and put the most important rules first.
    detail: "{loss}"
    lost:
      one: Crawlers stop at line {line}, and at least one instruction from there on is lost.
      other: Crawlers stop at line {line}, and at least {count} instructions from there on are lost.
    nothing: Crawlers stop at line {line}, so no rule from there on counts.
  long-line:
    title: A line is too long
    why: Google drops the end of a very long line, so the rule means something other than what is written.
    fix: Put each rule on a line of its own, and shorten long paths with a wildcard.
    detail: Line {line} is cut after 16,663 bytes.
  byte-order-mark:
    title: The file starts with an invisible mark
    why: Google skips the mark, but other crawlers can lose the first line, and with it the first group of rules.
    fix: Save the file as UTF-8 without a byte order mark (BOM).
    detail: A byte order mark stands before the instruction on line 1.
  invalid-character:
    title: A line holds a hidden or look-alike character
    why: It looks right to a person, but crawlers skip the line or read another name or path. Such characters come from pasting out of a document.
    fix: Type the line again in a plain text editor.
    detail: Line {line} holds a character that crawlers do not expect.
  invalid-line:
    title: A line is not an instruction
    why: Crawlers skip it. If it was meant as a rule, that rule does not apply.
    fix: "Write it as `Name: value`, start it with `#` if it is a comment, or remove it."
    detail: Crawlers cannot make sense of line {line}.
  misspelt-key:
    title: An instruction is misspelt
    why: Google forgives a few common slips. Other crawlers skip the line, and the rule with it.
    fix: Correct the spelling.
    detail: Line {line} has `{found}` for `{key}`; {effect}.
    forgiven: Google reads it, but others may not
    ignored: crawlers skip it
  missing-colon:
    title: An instruction lacks its colon
    why: Google reads the line all the same, but other crawlers may skip it.
    fix: Add the colon.
    detail: Line {line} needs a colon after `{key}`.
  unknown-key:
    title: An instruction that the main crawlers do not know
    why: It does no harm, but nothing should depend on it.
    fix: Remove the line, unless a service that you use asks for it.
    detail: "`{key}` on line {line} is no part of the standard."
  noindex:
    title: Noindex or Nofollow in robots.txt has no effect
    why: Google does not support these lines, so the pages can still appear in search results.
    fix: Remove the line. Put a robots meta tag or an X-Robots-Tag header on the pages, and leave them open so that crawlers see it.
    detail: Google ignores `{key}` on line {line}.
  crawl-delay:
    title: Crawl-delay works for only some crawlers
    why: Google, Apple and Amazon ignore it. Bing and Anthropic are reported to obey it, and then take longer to notice new pages.
    fix: Keep it only if the server needs it, as a small number of seconds.
    detail: Line {line} {effect}.
    invalid: gives `{value}`, which is not a number of seconds
    limits:
      one: limits a crawler that obeys it to one page a day at most
      other: limits a crawler that obeys it to {count} pages a day
  sitemap-url:
    title: A Sitemap line is not a full address
    why: Crawlers need the whole address, and skip the line without it.
    fix: Give the sitemap's full address, starting with https://.
    detail: Line {line} does not give a protocol and a host.
  rule-outside-group:
    title: A rule applies to no crawler
    why: A rule counts only below a User-agent line, so this one is ignored.
    fix: Move the rule below the User-agent line of the crawlers that it is meant for.
    detail: Line {line} comes before any User-agent line that crawlers can read.
  invalid-path:
    title: A rule's path matches no page
    why: The rule has no effect, so what it was meant to close or open stays as it was.
    fix: Give one path on each line, starting with a slash, without the domain, and with `%20` for a space.
    detail: "`{path}` on line {line} {fault}."
    several: holds more than one path or instruction
    url: is a full address, where a path is needed
    no-slash: does not start with a slash
    space: holds a space, which addresses write as `%20`
  agent-text:
    title: A User-agent line does not hold just one name
    why: Google reads only the first name on the line, and stricter crawlers may not recognise the line at all.
    fix: Give each crawler a User-agent line of its own, with its name and nothing else.
    detail: Line {line} {fault}.
    missed: mentions {crawlers}, but not as its first word, so the rules below do not apply there
    empty: names no crawler
    extra: has `{rest}` after the name `{token}`
    wildcard: joins `*` to other text, and so matches no crawler
  misspelt-token:
    title: A crawler's name is wrong
    why: A crawler obeys only the group with its exact name, so these rules never reach it.
    fix: Use the name that the crawler's operator publishes.
    detail: "`{found}` on line {line} does not address {crawler}, which was probably meant."
  retired-token:
    title: A crawler's name is out of date
    why: The operator no longer lists this name, so a rule for it may reach no crawler.
    fix: Make sure that the current name has the same rules. The old line does no harm.
    detail: "{operator} no longer lists {crawler}; {state}."
    covered: the current name is {successor}
    uncovered: the current name is {successor}, which is not blocked
  joined-groups:
    title: Two groups run together
    why: Only an Allow or Disallow line ends a group; a blank line or a Crawl-delay does not. The first crawler takes on the blocks written for the next.
    fix: "End the first group with rules of its own, or with an empty `Disallow:` line."
    detail: The group for `{agent}` holds `{key}` but no rule, so `{rule}` on line {line} applies to it too.
  empty-group:
    title: A crawler is named, but given no rules
    why: A crawler with an empty group may read everything, even what is closed to all others.
    fix: Add the rules that were meant below the name, or remove it.
    detail: No rule follows `{agent}` on line {line}.
  dropped-rules:
    title: A crawler's own group drops the general rules
    why: A crawler that is named obeys only its own group, and not the `*` group. It may read what is closed to the others.
    fix: Copy the general Disallow lines into the crawler's group.
    detail: "{crawler} may read {paths}, which the `*` group closes."
  overruled:
    title: Rules contradict each other
    why: The longer rule wins, and Allow wins a tie, whatever their order. One of the two never takes effect.
    fix: Decide which rule is meant, and remove the other.
    detail: For `{group}`, `{rule}` on line {line} always loses to `{other}` on line {by}.
  redundant-rule:
    title: A rule adds nothing
    why: It does no harm, but it makes the file harder to read and to change safely.
    fix: Remove the rule at the next edit.
    detail: For `{group}`, `{rule}` on line {line} is already covered by `{other}` on line {by}.
  managed-conflict:
    title: Cloudflare's added rules clash with the site's own
    why: Cloudflare puts its own block before the site's file. Crawlers merge the two and Allow wins a tie, so a block that looks in force is not.
    fix: Make the two agree. Change the site's rule, or turn off the managed robots.txt in Cloudflare.
    detail: For `{group}`, `{rule}` on line {line} always loses to `{other}` on line {by}.
