package batch

import (
	"cmp"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
)

// urgency is how soon a site needs someone. The lowest is the most urgent.
type urgency int

const (
	critical urgency = iota
	// unseen may be down, so it ranks above ordinary faults.
	unseen
	faulty
	// partlySeen has no fault in what could be checked.
	partlySeen
	healthy
)

func (u urgency) id() string {
	return [...]string{"critical", "unseen", "faulty", "partly-seen", "healthy"}[u]
}

func (u urgency) tone() checks.Tone {
	return [...]checks.Tone{checks.ToneBad, checks.ToneUnknown, checks.ToneWarn, checks.ToneUnknown, checks.ToneGood}[u]
}

func (u urgency) title() msg.Text { return msg.New("batch.urgency." + u.id() + ".title") }

func (o *Outcome) urgency() urgency {
	switch {
	case o.Headline.CriticalCount > 0:
		return critical
	case o.Headline.Score == nil:
		return unseen
	case o.Headline.IssueCount > 0:
		return faulty
	}
	for _, status := range o.Statuses {
		if status == checks.StatusUnknown {
			return partlySeen
		}
	}
	return healthy
}

func sortByUrgency(outcomes []*Outcome) {
	score := func(o *Outcome) int { return *cmp.Or(o.Headline.Score, new(0)) }
	slices.SortStableFunc(outcomes, func(a, b *Outcome) int {
		return cmp.Or(cmp.Compare(a.urgency(), b.urgency()), cmp.Compare(score(a), score(b)))
	})
}

type group struct {
	urgency  urgency
	outcomes []*Outcome
}

// groupByUrgency takes outcomes that are sorted.
func groupByUrgency(outcomes []*Outcome) (groups []group) {
	for _, outcome := range outcomes {
		if len(groups) == 0 || groups[len(groups)-1].urgency != outcome.urgency() {
			groups = append(groups, group{urgency: outcome.urgency()})
		}
		last := &groups[len(groups)-1]
		last.outcomes = append(last.outcomes, outcome)
	}
	return groups
}
