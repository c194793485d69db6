package msg

import (
	"embed"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/number"
)

//go:embed locales
var locales embed.FS

// formats holds the words for dates, durations, sizes and lists.
var formats = sync.OnceValue(func() Catalog { return MustLoad(locales) })

func date(unix int64) Text {
	day := time.Unix(unix, 0).UTC()
	return New("format.date",
		Arg("day", day.Day()),
		Arg("month", New("format.month."+strconv.Itoa(int(day.Month())))),
		Arg("year", strconv.Itoa(day.Year())))
}

// duration uses the largest unit that is exact, or that there are at least two of.
func duration(seconds int64) Text {
	units := []struct {
		key     string
		seconds int64
	}{{"format.days", 86400}, {"format.hours", 3600}, {"format.minutes", 60}}
	for _, unit := range units {
		if seconds == unit.seconds || seconds >= 2*unit.seconds {
			return New(unit.key, Arg("count", seconds/unit.seconds))
		}
	}
	return New("format.seconds", Arg("count", seconds))
}

func (p *Printer) size(bytes int64) Text {
	for i, unit := range []string{"GiB", "MiB", "KiB"} {
		if scale := int64(1) << (30 - 10*i); bytes >= scale {
			return Of(p.numbers.Sprint(number.Decimal(float64(bytes)/float64(scale), number.MaxFractionDigits(1))) + " " + unit)
		}
	}
	return New("format.bytes", Arg("count", bytes))
}

func (o *printout) list(items []Text, code bool) {
	for i, item := range items {
		switch {
		case i == 0:
		case i < len(items)-1:
			o.write(", ", false)
		case startsWithSoundOfI(item):
			o.message("format.and-before-i", nil, false)
		default:
			o.message("format.and", nil, false)
		}
		o.text(item, code)
	}
}

// startsWithSoundOfI picks out the words before which Spanish "y" becomes "e".
func startsWithSoundOfI(t Text) bool {
	return t.kind == kindPlain && strings.HasPrefix(strings.ToLower(t.str), "i")
}
