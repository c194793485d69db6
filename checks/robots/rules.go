package robots

import (
	"slices"

	"github.com/audit/audit/checks"
)

const (
	sourceRFC        = "https://www.rfc-editor.org/rfc/rfc9309"
	sourceGoogle     = "https://developers.google.com/crawling/docs/robots-txt/robots-txt-spec"
	sourceParser     = "https://github.com/google/robotstxt"
	sourceAdsBots    = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers"
	sourceFetchers   = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers"
	sourceAnthropic  = "https://support.claude.com/en/articles/8896518"
	sourceCloudflare = "https://developers.cloudflare.com/bots/additional-configurations/managed-robots-txt/"
)

// How the file is served.
var (
	ruleOutage = checks.Rule{
		ID: "robots.outage", Severity: checks.Error, Basis: checks.BasisStandard, Source: sourceRFC + "#section-2.3.1.4",
		Owner: checks.OwnerHosting, Effort: checks.EffortHours, Critical: true, Cause: "robots-outage",
	}
	ruleSiteDown = checks.Rule{
		ID: "robots.site-down", Severity: checks.Error, Basis: checks.BasisStandard, Source: sourceRFC + "#section-2.3.1.4",
		Owner: checks.OwnerHosting, Effort: checks.EffortHours, Cause: "site-down",
	}
	ruleDenied = checks.Rule{
		ID: "robots.denied", Severity: checks.Warning, Basis: checks.BasisVendor, Source: sourceGoogle,
		Owner: checks.OwnerHosting, Effort: checks.EffortHours, Unscored: true,
	}
	ruleNotSeen = checks.Rule{
		ID: "robots.not-seen", Severity: checks.Notice, Basis: checks.BasisAdvice, Source: sourceRFC + "#section-2.3",
		Owner: checks.OwnerSEO, Effort: checks.EffortMinutes, Unscored: true,
	}
	ruleMissing = checks.Rule{
		ID: "robots.missing", Severity: checks.Notice, Basis: checks.BasisStandard, Source: sourceRFC + "#section-2.3.1.3",
		Owner: checks.OwnerDeveloper, Effort: checks.EffortMinutes, Cause: "robots-missing",
	}
	ruleNotAFile = checks.Rule{
		ID: "robots.not-a-file", Severity: checks.Warning, Basis: checks.BasisStandard, Source: sourceRFC + "#section-2.3",
		Owner: checks.OwnerDeveloper, Effort: checks.EffortMinutes, Cause: "robots-not-a-file",
	}
	ruleRedirect    = serving("robots.broken-redirect", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.3.1.2")
	ruleHTTPOnly    = serving("robots.http-only", checks.Warning, checks.BasisVendor, sourceGoogle)
	ruleContentType = serving("robots.content-type", checks.Notice, checks.BasisStandard, sourceRFC+"#section-2.3")
	ruleLongCache   = serving("robots.long-cache", checks.Notice, checks.BasisStandard, sourceRFC+"#section-2.4")
	ruleEncoding    = serving("robots.encoding", checks.Error, checks.BasisStandard, sourceRFC+"#section-2.3")
)

// Whom it lets in.
var (
	ruleSearchBlocked = checks.Rule{
		ID: "robots.search-blocked", Severity: checks.Error, Basis: checks.BasisVendor, Source: sourceGoogle,
		Owner: checks.OwnerSEO, Effort: checks.EffortMinutes, Critical: true, Cause: "search-blocked",
	}
	rulePageBlocked = checks.Rule{
		ID: "robots.page-blocked", Severity: checks.Warning, Basis: checks.BasisAdvice, Source: sourceRFC + "#section-2.2.2",
		Owner: checks.OwnerSEO, Effort: checks.EffortMinutes,
	}
	ruleServiceBlocked = edit("robots.service-blocked", checks.Notice, checks.BasisVendor, sourceAdsBots)
	ruleContentBlocked = edit("robots.content-blocked", checks.Warning, checks.BasisAdvice, sourceRFC+"#section-2.2.2")
	rulePolicyBlocked  = edit("robots.policy-blocked", checks.Warning, checks.BasisAdvice, sourceRFC+"#section-2.2.1")
	rulePolicyOpen     = edit("robots.policy-open", checks.Warning, checks.BasisAdvice, sourceRFC+"#section-2.2.1")
	ruleBlockIgnored   = checks.Rule{
		ID: "robots.block-ignored", Severity: checks.Notice, Basis: checks.BasisVendor, Source: sourceFetchers,
		Owner: checks.OwnerHosting, Effort: checks.EffortHours,
	}
)

// What its author got wrong.
var (
	ruleTooLarge      = edit("robots.too-large", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.5")
	ruleLongLine      = edit("robots.long-line", checks.Warning, checks.BasisVendor, sourceParser)
	ruleByteOrderMark = edit("robots.byte-order-mark", checks.Warning, checks.BasisVendor, sourceParser)
	ruleHiddenChar    = edit("robots.invalid-character", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2")
	ruleInvalidLine   = edit("robots.invalid-line", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2")
	ruleMisspeltKey   = edit("robots.misspelt-key", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2")
	ruleMissingColon  = edit("robots.missing-colon", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2")
	ruleUnknownKey    = edit("robots.unknown-key", checks.Notice, checks.BasisStandard, sourceRFC+"#section-2.2.4")
	ruleNoindex       = edit("robots.noindex", checks.Warning, checks.BasisVendor, sourceGoogle)
	ruleCrawlDelay    = edit("robots.crawl-delay", checks.Notice, checks.BasisVendor, sourceGoogle)
	ruleSitemapURL    = edit("robots.sitemap-url", checks.Warning, checks.BasisVendor, sourceGoogle)
	ruleOutsideGroup  = edit("robots.rule-outside-group", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.2")
	ruleInvalidPath   = edit("robots.invalid-path", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.2")
	ruleAgentText     = edit("robots.agent-text", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.1")
	ruleMisspeltToken = edit("robots.misspelt-token", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.1")
	ruleRetiredToken  = edit("robots.retired-token", checks.Notice, checks.BasisVendor, sourceAnthropic)
	ruleJoinedGroups  = edit("robots.joined-groups", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.4")
	ruleEmptyGroup    = edit("robots.empty-group", checks.Notice, checks.BasisStandard, sourceRFC+"#section-2.2.1")
	ruleDroppedRules  = edit("robots.dropped-rules", checks.Notice, checks.BasisStandard, sourceRFC+"#section-2.2.1")
	ruleOverruled     = edit("robots.overruled", checks.Warning, checks.BasisStandard, sourceRFC+"#section-2.2.2")
	ruleRedundant     = edit("robots.redundant-rule", checks.Notice, checks.BasisAdvice, sourceRFC+"#section-2.2.2")
	ruleManaged       = edit("robots.managed-conflict", checks.Warning, checks.BasisVendor, sourceCloudflare)
)

// serving makes a rule that a developer mends on the server.
func serving(id string, severity checks.Severity, basis checks.Basis, source string) checks.Rule {
	return checks.Rule{ID: id, Severity: severity, Basis: basis, Source: source, Owner: checks.OwnerDeveloper, Effort: checks.EffortMinutes}
}

// edit makes a rule that a small edit of the file mends.
func edit(id string, severity checks.Severity, basis checks.Basis, source string) checks.Rule {
	return checks.Rule{ID: id, Severity: severity, Basis: basis, Source: source, Owner: checks.OwnerSEO, Effort: checks.EffortMinutes}
}

func rules() []checks.Rule {
	return slices.Concat([]checks.Rule{
		ruleOutage, ruleSiteDown, ruleDenied, ruleNotSeen, ruleMissing, ruleNotAFile,
		ruleRedirect, ruleHTTPOnly, ruleContentType, ruleLongCache, ruleEncoding,
		ruleSearchBlocked, rulePageBlocked, ruleServiceBlocked, ruleContentBlocked, rulePolicyBlocked, rulePolicyOpen, ruleBlockIgnored,
		ruleTooLarge, ruleLongLine, ruleByteOrderMark, ruleHiddenChar, ruleInvalidLine, ruleMisspeltKey, ruleMissingColon,
		ruleUnknownKey, ruleNoindex, ruleCrawlDelay, ruleSitemapURL, ruleOutsideGroup, ruleInvalidPath,
		ruleAgentText, ruleMisspeltToken, ruleRetiredToken,
		ruleJoinedGroups, ruleEmptyGroup, ruleDroppedRules, ruleOverruled, ruleRedundant, ruleManaged,
	}, signalRules, edgeRules, accessLogRules)
}
