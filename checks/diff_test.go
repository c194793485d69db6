package checks_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/checktest"
	"github.com/audit/audit/checks/msg"
)

func TestDiff(t *testing.T) {
	const (
		aIsDown     = "-- https://client.test/a.txt 503 --\n"
		pageIsDown  = "-- https://client.test/page 301 location=/moved --\n-- https://client.test/moved 503 --\n"
		onlyB       = `options {"checks": ["b"]}` + "\n"
		pageIsThere = "-- https://client.test/page page --\n"
	)
	for name, test := range map[string]struct{ before, after, want string }{
		"moved lines":             {siteWith("error x", ""), siteWith("; ; error x", ""), ""},
		"new and fixed":           {siteWith("error x", ""), siteWith("error y", ""), "new:y fixed:x"},
		"an outage":               {siteWith("error x; track GPTBot allowed", ""), siteWith("", "") + aIsDown, "unverified:x"},
		"one page's outage":       {siteWith("error x /page", ""), siteWith("get /page", "") + pageIsDown, "unverified:x"},
		"a page no longer listed": {siteWith("error x /page", ""), siteWith("", ""), "fixed:x"},
		"a check that is not run": {siteWith("error x", ""), onlyB + siteWith("", ""), "unverified:x"},
		"a gap":                   {siteWith("error x; warning y", ""), siteWith("gap error", ""), "fixed:y unverified:x"},
		"outside the sample":      {siteWith("error x /page", ""), siteWith("sampled error", ""), "unverified:x"},
		"inside the sample":       {siteWith("error x /page", ""), siteWith("sampled error; get /page", "") + pageIsThere, "fixed:x"},
		"tracked values":          {siteWith("track a 1; track b 1; track c 1", ""), siteWith("track b 2; track c 1; track d 1", ""), "a:1> b:1>2 d:>1"},
	} {
		before := checktest.Audit(t, test.before, nil, scripted("a"), scripted("b"))
		changes := checktest.Audit(t, test.after, before, scripted("a"), scripted("b")).Changes
		if got := listChanges(changes); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestAChangeInOurRulesIsLabelledOurs(t *testing.T) {
	before := checktest.Audit(t, siteWith("error x", ""), nil, scripted("a"))
	before.Sections[0].Revision, before.Sections[0].Findings = 0, nil

	same := checktest.Audit(t, siteWith("error x", ""), before, scripted("a")).Changes
	if got := listChanges(same); got != "new:x(ours)" || same.SiteChanged() || len(same.Revised) != 1 {
		t.Errorf("with the same file: %q, revised %v", got, same.Revised)
	}
	edited := checktest.Audit(t, siteWith("error y", ""), before, scripted("a")).Changes
	if got := listChanges(edited); got != "new:y" || !edited.SiteChanged() {
		t.Errorf("with another file: %q", got)
	}
}

func TestAResultWordsWhatWasFixed(t *testing.T) {
	before := checktest.Audit(t, siteWith("error x", ""), nil, scripted("a"))
	after := checktest.Audit(t, siteWith("", ""), before, scripted("a"))
	if got := after.Printer(msg.English).String(after.Rule("a.error").Title()); got != "A error" {
		t.Errorf("got %q", got)
	}
}

func listChanges(changes *checks.Changes) string {
	var words []string
	for i, list := range [][]checks.Change{changes.New, changes.Fixed, changes.Unverified} {
		for _, change := range list {
			words = append(words, []string{"new:", "fixed:", "unverified:"}[i]+change.Subject+map[bool]string{true: "(ours)"}[change.Ours])
		}
	}
	for _, value := range changes.Values {
		words = append(words, fmt.Sprintf("%s:%s>%s", value.Key, value.Before, value.After))
	}
	return strings.Join(words, " ")
}
