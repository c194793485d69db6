package robots

import (
	"context"
	"slices"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/checks/robots/internal/usage"
	"github.com/audit/audit/checks/robots/robotstxt"
)

// maxSignals is how many signals are read from robots.txt, and how many from the home page.
const maxSignals = 200

// Signal is one thing that the site says about the use of its content, beside its crawl rules.
type Signal struct {
	// Kind is content-signal, content-usage, rsl, tdmrep, llms-txt, x-robots-tag or meta-robots.
	Kind string `json:"kind"`
	// Standing is de-facto-standard, specification (an industry group's), draft or proposal.
	Standing string `json:"standing"`
	URL      string `json:"url"`
	Line     int    `json:"line,omitempty"`
	// Text is the line, header, tag or heading as written. It is empty for a whole file.
	Text string `json:"text"`
	// Agents are the tokens that it addresses, and Path the part of the site. Empty means all.
	Agents []string `json:"agents"`
	Path   string   `json:"path,omitempty"`
	// Terms answers search, ai-input and ai-train with yes, no or on-terms. A use left out has no answer.
	Terms map[string]string `json:"terms"`
}

const (
	kindContentSignal = "content-signal"
	kindContentUsage  = "content-usage"
	kindRSL           = "rsl"
	kindTDMRep        = "tdmrep"
	kindLLMs          = "llms-txt"
	kindHeader        = "x-robots-tag"
	kindMeta          = "meta-robots"

	standingDeFacto  = "de-facto-standard"
	standingProposal = "proposal"
)

var signalKinds = map[string]struct{ name, standing string }{
	kindContentSignal: {"Content-Signal", standingProposal},
	kindContentUsage:  {"Content-Usage", "draft"},
	kindRSL:           {"RSL", "specification"},
	kindTDMRep:        {"TDMRep", "specification"},
	kindLLMs:          {"llms.txt", standingProposal},
	kindHeader:        {"X-Robots-Tag", standingDeFacto},
	kindMeta:          {"meta robots", standingDeFacto},
}

// signal is a [Signal] while it is being judged.
type signal struct {
	kind, standing string
	at             checks.Evidence
	agents         []string
	path           string
	terms          usage.Terms
	// directive is the name of a robots meta or X-Robots-Tag directive.
	directive string
	// link is the address of a licence. unread is set until that has been read.
	link   string
	unread bool
}

func newSignal(kind string, at checks.Evidence, terms usage.Terms) signal {
	return signal{kind: kind, standing: signalKinds[kind].standing, at: at, terms: terms}
}

func (s signal) name() string { return signalKinds[s.kind].name }

// signalSurvey collects a site's signals.
type signalSurvey struct {
	pass    *checks.Pass
	source  robotstxt.Source
	signals []signal
	// unseen names the places in which a signal may stand that we could not read.
	unseen []string
}

// surveySignals reads and judges the site's signals. It costs one round of requests, and two for a licence on another host.
func surveySignals(ctx context.Context, pass *checks.Pass, source robotstxt.Source) (*signalSurvey, error) {
	survey := &signalSurvey{pass: pass, source: source}
	survey.readLines(checks.Cite(source.Chain.Last()))
	if err := survey.readHome(); err != nil {
		return nil, err
	}
	if err := survey.readFiles(ctx); err != nil {
		return nil, err
	}
	survey.judge()
	return survey, nil
}

// lintSignals judges the signals in a local robots.txt.
func lintSignals(pass *checks.Pass, name string, file *robotstxt.File) []Signal {
	survey := &signalSurvey{pass: pass, source: robotstxt.Source{State: robotstxt.Found, URL: name, File: file}}
	survey.readLines(checks.Evidence{URL: name})
	survey.judge()
	if len(survey.signals) > 0 {
		survey.show()
	}
	return survey.data()
}

func (s *signalSurvey) add(found signal) {
	if !slices.ContainsFunc(s.signals, func(other signal) bool {
		return other.at == found.at && other.directive == found.directive && slices.Equal(other.agents, found.agents)
	}) {
		s.signals = append(s.signals, found)
	}
}

func (s *signalSurvey) data() []Signal {
	list := make([]Signal, len(s.signals))
	for i, found := range s.signals {
		list[i] = Signal{
			Kind: found.kind, Standing: found.standing, URL: storable(found.at.URL), Line: found.at.Line, Text: storable(found.at.Excerpt),
			Agents: []string{}, Path: storable(found.path), Terms: map[string]string{},
		}
		for _, agent := range found.agents {
			list[i].Agents = append(list[i].Agents, storable(agent))
		}
		for use, answer := range found.terms {
			list[i].Terms[string(use)] = string(answer)
		}
	}
	return list
}

// storable bounds a site's text for [Data], and escapes what JSON would corrupt.
func storable(text string) string { return msg.Visible(msg.Clip(text, 300)) }
