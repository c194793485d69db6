package app

import (
	"context"

	"github.com/spf13/cobra"
)

type lintFlags struct {
	options optionFlags
	report  reportFlags
	output  outputFlags
}

func (a *app) lintCommand() *cobra.Command {
	var flags lintFlags
	cmd := &cobra.Command{
		Use:   "lint robots|adstxt|sitemap FILE",
		Short: "Check a local file",
		Long:  "Check a local file, or standard input for -. With --format json, one section of a result is printed.",
		Example: `  audit lint robots public/robots.txt --fail-on warning
  audit lint adstxt ads.txt --publisher-id pub-1234567890123456
  gzip -dc sitemap.xml.gz | audit lint sitemap - --format json`,
		Args: wantArgs("the kind of file", "FILE"),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) == 0 {
				return []string{"robots", "adstxt", "sitemap"}, cobra.ShellCompDirectiveNoFileComp
			}
			return nil, cobra.ShellCompDirectiveDefault
		},
		RunE: func(cmd *cobra.Command, args []string) error { return a.lint(cmd.Context(), args[0], args[1], &flags) },
	}
	flags.options.registerForFiles(cmd)
	flags.report.register(cmd)
	flags.output.register(cmd)
	return cmd
}

func (a *app) lint(ctx context.Context, checkID, path string, flags *lintFlags) error {
	registry, err := a.registry()
	if err != nil {
		return err
	}
	flags.options.values.Checks = []string{checkID}
	options, err := flags.options.options(registry)
	if err != nil {
		return err
	}
	chosen, err := flags.report.look()
	if err != nil {
		return err
	}
	file, err := a.open(ctx, path)
	if err != nil {
		return err
	}
	defer file.Close()
	result, err := registry.Lint(ctx, options.Checks[0], path, file, options)
	if err != nil {
		return err
	}
	content := printableResult(result, chosen)
	content.json = jsonOf(result.Sections[0])
	if err := a.print(content, &flags.output); err != nil {
		return err
	}
	return flags.output.verdict(result)
}
