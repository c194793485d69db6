package app

import "github.com/spf13/cobra"

func (a *app) reportCommand() *cobra.Command {
	var (
		looks    reportFlags
		output   outputFlags
		baseline string
	)
	cmd := &cobra.Command{
		Use:   "report RESULT.json",
		Short: "Render a stored result, in any language or brand",
		Example: `  audit report result.json -o informe.pdf --lang es --brand agency.yaml
  audit report result.json -o prospect.pdf --one-page`,
		Args: wantArgs("RESULT.json"),
		RunE: func(cmd *cobra.Command, args []string) error {
			chosen, err := looks.look()
			if err != nil {
				return err
			}
			if err := checkFiles(output.files, chosen); err != nil {
				return err
			}
			result, err := a.readResult(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if baseline != "" {
				if result.Changes, err = a.changesSince(cmd.Context(), baseline, result); err != nil {
					return err
				}
			}
			if err := a.deliver(cmd.Context(), printableResult(result, chosen), &output, chosen); err != nil {
				return err
			}
			return output.verdict(result)
		},
	}
	looks.register(cmd)
	output.register(cmd)
	output.registerFiles(cmd)
	addBaselineFlag(cmd, &baseline)
	return cmd
}
