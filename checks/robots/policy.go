package robots

import (
	"fmt"
	"slices"
	"strings"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// policy is what the client wants of crawlers. A token outranks a purpose.
type policy struct {
	byPurpose map[robotstxt.Purpose]Wanted
	byToken   map[string]Wanted
}

func newPolicy(options checks.Options) (policy, error) {
	byPurpose, err := preset(options.Policy)
	if err != nil {
		return policy{}, err
	}
	p := policy{byPurpose, map[string]Wanted{}}
	for _, name := range options.Allow {
		if slices.ContainsFunc(options.Block, func(other string) bool { return strings.EqualFold(tidy(name), tidy(other)) }) {
			return policy{}, fmt.Errorf("%q is both allowed and blocked", tidy(name))
		}
		if err := p.set(tidy(name), WantedIn); err != nil {
			return policy{}, fmt.Errorf("allow: %w", err)
		}
	}
	for _, name := range options.Block {
		if err := p.set(tidy(name), WantedOut); err != nil {
			return policy{}, fmt.Errorf("block: %w", err)
		}
	}
	return p, nil
}

func tidy(name string) string { return msg.Clip(strings.TrimSpace(name), maxQuotedRunes) }

func preset(name string) (map[robotstxt.Purpose]Wanted, error) {
	wanted := map[robotstxt.Purpose]Wanted{}
	var isOut func(robotstxt.Purpose) bool
	switch strings.ToLower(tidy(name)) {
	case "":
		return wanted, nil
	case "open":
		isOut = func(robotstxt.Purpose) bool { return false }
	case "no-training":
		isOut = func(purpose robotstxt.Purpose) bool { return purpose == robotstxt.PurposeTraining }
	case "closed":
		isOut = robotstxt.Purpose.IsAI
	default:
		return nil, fmt.Errorf("unknown policy %q: choose open, no-training or closed", tidy(name))
	}
	for _, purpose := range robotstxt.Purposes() {
		if wanted[purpose] = WantedIn; isOut(purpose) {
			wanted[purpose] = WantedOut
		}
	}
	return wanted, nil
}

func (p policy) set(name string, wanted Wanted) error {
	if purpose := robotstxt.Purpose(strings.ToLower(name)); slices.Contains(robotstxt.Purposes(), purpose) {
		p.byPurpose[purpose] = wanted
		return nil
	}
	if crawler, known := robotstxt.Lookup(name); known {
		p.byToken[crawler.Token] = wanted
		return nil
	}
	if token := newSpeller().nearest(name); token != "" {
		return fmt.Errorf("unknown crawler %q: did you mean %s?", name, token)
	}
	var purposes []string
	for _, purpose := range robotstxt.Purposes() {
		purposes = append(purposes, string(purpose))
	}
	return fmt.Errorf("%q is neither a known crawler, such as GPTBot, nor a purpose (%s)", name, strings.Join(purposes, ", "))
}

func (p policy) wants(crawler robotstxt.Crawler) Wanted {
	if wanted, ok := p.byToken[crawler.Token]; ok {
		return wanted
	}
	return p.byPurpose[crawler.Purpose]
}

func (p policy) isSet() bool { return len(p.byPurpose)+len(p.byToken) > 0 }
