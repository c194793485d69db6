package app

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/audit/audit/checks"
)

// optionFlags say what the client wants from an audit.
type optionFlags struct {
	values       checks.Options
	partnerLines string
	timeout      time.Duration
}

func (f *optionFlags) register(cmd *cobra.Command) {
	f.registerForFiles(cmd)
	flags, values := cmd.Flags(), &f.values
	flags.StringSliceVar(&values.Checks, "checks", nil, "comma-separated `LIST` of checks to run (default all)")
	flags.BoolVar(&values.ProbeEdge, "probe-edge", false, "ask for the home page under each crawler's user agent")
	flags.StringArrayVar(&values.AccessLogs, "access-log", nil, "web server log `FILE` that shows what crawlers really got (repeatable)")
	flags.BoolVar(&values.Sellers, "sellers", false, "look every account up in its ad system's sellers.json")
	flags.StringVar(&values.DeveloperURL, "developer-url", "", "an app's developer `URL`, whose app-ads.txt is checked too")
	flags.Func("sample", "fetch `N` of the pages that the sitemaps list; 0 for none (default 25)", func(text string) error {
		count, err := strconv.Atoi(text)
		if values.Sample = &count; err != nil {
			return errors.New("it takes a whole number")
		}
		return nil
	})
	flags.DurationVar(&f.timeout, "timeout", checks.DefaultTimeout, "time for the whole audit; what is unfinished by then is unknown")
	markPaths(cmd, "access-log")
}

// registerForFiles declares the options that bear on a local file too.
func (f *optionFlags) registerForFiles(cmd *cobra.Command) {
	flags, values := cmd.Flags(), &f.values
	flags.StringVar(&values.Policy, "policy", "", "the client's `POLICY` on AI crawlers: open, no-training or closed")
	flags.StringSliceVar(&values.Allow, "allow", nil, "a `LIST` of crawler purposes and tokens wanted in, whatever --policy says")
	flags.StringSliceVar(&values.Block, "block", nil, "a `LIST` of crawler purposes and tokens wanted out, whatever --policy says")
	flags.StringArrayVar(&values.Pages, "page", nil, "`PATH` of a page that matters to the client (repeatable)")
	flags.StringSliceVar(&values.PublisherIDs, "publisher-id", nil, "AdSense `ID` that ads.txt must list (repeatable)")
	flags.BoolVar(&values.AdSenseStrict, "adsense-strict", false, "fail the ads.txt crawl on all that publishers report AdSense to refuse")
	flags.StringVar(&f.partnerLines, "partner-lines", "", "`FILE` of the ads.txt lines that ad partners asked for")
	flags.Var((*acceptances)(&values.Accept), "accept", "accept a rule's findings, with a reason that the report shows (repeatable)")
	completeWith(cmd, "policy", "open", "no-training", "closed")
	markPaths(cmd, "partner-lines")
}

// options reads the files that the flags name, and has the registry check the outcome.
func (f *optionFlags) options(registry *checks.Registry) (checks.Options, error) {
	options := f.values
	if f.timeout < 0 {
		return options, fmt.Errorf("--timeout %s is negative", f.timeout)
	}
	for i, id := range options.Checks {
		options.Checks[i] = strings.ToLower(strings.TrimSpace(id))
	}
	if f.partnerLines != "" {
		text, err := readTextFile(f.partnerLines)
		if err != nil {
			return options, fmt.Errorf("--partner-lines: %w", err)
		}
		if options.PartnerLines = string(text); strings.TrimSpace(options.PartnerLines) == "" {
			return options, fmt.Errorf("--partner-lines: %s is empty", f.partnerLines)
		}
	}
	return options, registry.Validate(options)
}
