package app

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/audit/audit/checks/msg"
	"github.com/audit/audit/report"
	"github.com/audit/audit/report/pdf"
)

// reportFlags say how a report looks.
type reportFlags struct {
	lang, brand, client, paper, font string
	onePage                          bool
}

// look is what reportFlags come to.
type look struct {
	report report.Options
	pdf    pdf.Options
}

func (f *reportFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	addLangFlag(cmd, &f.lang)
	flags.StringVar(&f.brand, "brand", "", "`FILE` with the agency's name, logo, colours and words")
	flags.StringVar(&f.client, "client", "", "the client's `NAME`, for the cover")
	flags.BoolVar(&f.onePage, "one-page", false, "write the one-page version, for prospects")
	addChoiceFlag(cmd, &f.paper, "paper", "the PDF's paper size", "a4", "letter")
	flags.StringVar(&f.font, "font", "", "TrueType `FILE` for Hangul and other scripts (default: one found on the system)")
	markPaths(cmd, "brand", "font")
}

func addLangFlag(cmd *cobra.Command, lang *string) {
	cmd.Flags().StringVar(lang, "lang", string(msg.English), "the `LANGUAGE` to write in: en, ko or es")
	completeWith(cmd, "lang", "en", "ko", "es")
}

func (f *reportFlags) look() (chosen look, err error) {
	chosen = look{report.Options{Client: f.client, OnePage: f.onePage}, pdf.Options{Font: f.font}}
	if chosen.report.Lang, err = msg.ParseLang(f.lang); err != nil {
		return chosen, fmt.Errorf("--lang: %w", err)
	}
	if chosen.report.Paper, err = report.ParsePaper(f.paper); err != nil {
		return chosen, fmt.Errorf("--paper: %w", err)
	}
	if f.brand != "" {
		if chosen.report.Brand, err = report.LoadBrand(f.brand); err != nil {
			return chosen, fmt.Errorf("--brand: %w", err)
		}
	}
	return chosen, nil
}

// checkFonts tells before an audit starts whether its PDF could be printed.
func (l look) checkFonts() error { return pdf.Check(l.report.Lang, l.report.Brand, l.pdf) }
