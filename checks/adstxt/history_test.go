package adstxt_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/audit/audit/checks"
	"github.com/audit/audit/checks/adstxt"
	"github.com/audit/audit/checks/checktest"
	"github.com/audit/audit/checks/msg"
)

const day = 24 * time.Hour

func answering(answer string) string {
	return withID + soundSite + "-- https://client.test/ads.txt " + answer + " --\n"
}

// aged returns the result as if its audit, and all before it, had been made so much earlier.
func aged(t *testing.T, result *checks.Result, age time.Duration) *checks.Result {
	t.Helper()
	data := dataOf(t, result)
	history := &data.Hosts[0].History
	for _, moment := range []*time.Time{&result.AuditedAt, &history.LastGood, &history.FailingSince, &history.DroppedBy} {
		if !moment.IsZero() {
			*moment = moment.Add(-age)
		}
	}
	var err error
	if result.Sections[0].Data, err = json.Marshal(data); err != nil {
		t.Fatal(err)
	}
	return result
}

func TestHistory(t *testing.T) {
	const softGone, walled = "content-type=text/html page", "403 cf-mitigated=challenge"
	// Audits are three days apart, and follow one that read the file. Days count back from the last.
	for _, c := range []struct {
		answers              []string
		good, since, dropped time.Duration
		says                 string
	}{
		{[]string{"500"}, 3, 0, -5, "will drop it by"},
		{[]string{softGone, "503"}, 6, 3, -2, "will drop it by"},
		{[]string{"500", walled, softGone}, 9, 6, 1, "will have dropped its last good copy by"},
		{[]string{"404", "500"}, 6, 3, 3, "will have dropped its last good copy by"},
		{[]string{"500", "404"}, 6, 3, 0, "as soon as it is told"},
	} {
		result := checktest.Audit(t, answering("")+googleLine, nil, adstxt.Check())
		for _, answer := range c.answers {
			result = checktest.Audit(t, answering(answer), aged(t, result, 3*day), adstxt.Check())
		}
		history := dataOf(t, result).Hosts[0].History
		ago := func(moment time.Time) time.Duration { return result.AuditedAt.Sub(moment).Round(day) / day }
		if ago(history.LastGood) != c.good || ago(history.FailingSince) != c.since || ago(history.DroppedBy) != c.dropped {
			t.Errorf("%q: %+v at %s", c.answers, history, result.AuditedAt)
		}
		if c.dropped != 0 {
			c.says += " " + result.Printer(msg.English).String(msg.Of(history.DroppedBy))
		}
		says(t, result, c.says)

		mended := checktest.Audit(t, answering("")+googleLine, result, adstxt.Check())
		if history := dataOf(t, mended).Hosts[0].History; history != (adstxt.History{LastGood: mended.AuditedAt}) {
			t.Errorf("%q, then mended: %+v", c.answers, history)
		}
	}
}

func TestABotWallStartsNoClock(t *testing.T) {
	before := aged(t, checktest.Audit(t, answering("")+googleLine, nil, adstxt.Check()), day)
	after := checktest.Audit(t, answering("403 cf-mitigated=challenge"), before, adstxt.Check())
	if history := dataOf(t, after).Hosts[0].History; history != (adstxt.History{LastGood: before.AuditedAt}) {
		t.Errorf("got %+v", history)
	}
}

func TestDiff(t *testing.T) {
	const (
		options = `options {"sellers": true, "partner_lines": "c.example, 3, DIRECT", "developer_url": "client.test"}` + "\n"
		others  = "-- https://client.test/app-ads.txt --\n" + googleLine + "bad\n-- https://a.test/sellers.json --\n"
		sellers = `{"sellers": [{"seller_id": "9"}]}` + "\n"
		lines   = "a.test, 1, DIRECT\nb.test, 2, DIRECT\noops\n"
	)
	before := checktest.Audit(t, options+soundSite+adsTxt+lines+others+sellers, nil, adstxt.Check())
	for name, c := range map[string]struct {
		site              string
		fixed, unverified int
		values            []string
	}{
		"moved lines":         {options + soundSite + adsTxt + "# new\n" + lines + others + sellers, 0, 0, nil},
		"dropped options":     {soundSite + adsTxt + lines + others + sellers, 0, 3, nil},
		"broken sellers.json": {options + soundSite + adsTxt + lines + others + "{", 0, 1, nil},
		"soft 404":            {options + soundSite + adsTxt + "<html>\n" + others + sellers, 0, 3, nil},
		"edited": {
			options + soundSite + adsTxt + "b.test, 2, RESELLER\nc.example, 3, DIRECT\n" + others + sellers, 3, 0,
			[]string{"a.test, 1: direct>", "b.test, 2: direct>reseller", "c.example, 3: >direct"},
		},
	} {
		changes := checktest.Audit(t, c.site, before, adstxt.Check()).Changes
		var values []string
		for _, value := range changes.Values {
			values = append(values, fmt.Sprintf("%s: %s>%s", value.Key, value.Before, value.After))
		}
		if len(changes.Fixed) != c.fixed || len(changes.Unverified) != c.unverified || !slices.Equal(values, c.values) {
			t.Errorf("%s: %d fixed, %d unverified, values %q", name, len(changes.Fixed), len(changes.Unverified), values)
		}
	}
}
