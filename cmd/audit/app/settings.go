package app

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/spf13/viper"
)

// applySettings fills each flag that was not typed from its AUDIT_ variable,
// else from the settings file. So a setting is declared, parsed and checked once, as a flag.
func applySettings(cmd *cobra.Command) error {
	environment := viper.New()
	environment.SetEnvPrefix("audit")
	environment.SetEnvKeyReplacer(strings.NewReplacer("-", "_"))
	environment.AutomaticEnv()

	typed, _ := cmd.Flags().GetString("config")
	file, err := readSettingsFile(cmp.Or(typed, environment.GetString("config")), flagNames(cmd.Root()))
	if err != nil {
		return err
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		switch {
		case err != nil || flag.Changed || !isSetting(flag.Name):
		case environment.IsSet(flag.Name):
			err = setFromVariable(flag, environment.GetString(flag.Name))
		case file.values[flag.Name] != nil:
			err = file.set(flag)
		}
	})
	return err
}

func isSetting(name string) bool { return name != "help" && name != "version" && name != "config" }

// flagNames lists the settings of all commands, since one file serves them all.
func flagNames(cmd *cobra.Command) []string {
	var names []string
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if isSetting(flag.Name) {
			names = append(names, flag.Name)
		}
	})
	for _, child := range cmd.Commands() {
		names = append(names, flagNames(child)...)
	}
	return names
}

func setFromVariable(flag *pflag.Flag, value string) error {
	values := []string{value}
	if _, repeatable := flag.Value.(pflag.SliceValue); repeatable {
		values = strings.Split(value, ",")
	}
	if err := setFlag(flag, values); err != nil {
		return fmt.Errorf("AUDIT_%s: %w", strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")), err)
	}
	return nil
}

func setFlag(flag *pflag.Flag, values []string) error {
	for _, value := range values {
		value = strings.TrimSpace(value)
		if flag.Value.Type() == "bool" {
			value = cmp.Or(map[string]string{"yes": "true", "on": "true", "no": "false", "off": "false"}[strings.ToLower(value)], value)
		}
		if err := flag.Value.Set(value); err != nil {
			return fmt.Errorf("%q is not valid: %w", value, err)
		}
	}
	return nil
}

// settingsFile holds a file's values by flag name.
type settingsFile struct {
	path   string
	values map[string]any
}

func readSettingsFile(path string, known []string) (settingsFile, error) {
	for _, name := range []string{"audit.yaml", "audit.yml"} {
		if _, err := os.Stat(name); err == nil && path == "" {
			path = name
		}
	}
	file := settingsFile{path, map[string]any{}}
	if path == "" {
		return file, nil
	}
	text, err := readUTF8File(path)
	if err != nil {
		return file, err
	}
	// With this delimiter a key that holds a dot stays whole.
	parser := viper.NewWithOptions(viper.KeyDelimiter("\x00"))
	parser.SetConfigType("yaml")
	if err := parser.ReadConfig(bytes.NewReader(text)); err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	for key, value := range parser.AllSettings() {
		name := strings.ReplaceAll(key, "_", "-")
		if !slices.Contains(known, name) {
			return file, fmt.Errorf("%s: unknown setting %q%s", path, key, suggest(name, known))
		}
		if _, twice := file.values[name]; twice {
			return file, fmt.Errorf("%s: %s is set twice", path, name)
		}
		file.values[name] = value
	}
	return file, nil
}

func (f settingsFile) set(flag *pflag.Flag) error {
	values, err := flagValues(flag, f.values[flag.Name])
	if err == nil {
		if _, isPath := flag.Annotations[cobra.BashCompFilenameExt]; isPath {
			f.resolve(values)
		}
		err = setFlag(flag, values)
	}
	if err != nil {
		return fmt.Errorf("%s: %s: %w", f.path, flag.Name, err)
	}
	return nil
}

// resolve makes paths relative to the settings file.
func (f settingsFile) resolve(paths []string) {
	for i, path := range paths {
		if path != "" && path != "-" && !filepath.IsAbs(path) {
			paths[i] = filepath.Join(filepath.Dir(f.path), path)
		}
	}
}

// suggest names a known word that the given one is close to, as "; did you mean …?".
func suggest(word string, known []string) string {
	// cobra measures the distance between words only for its commands.
	names := &cobra.Command{SuggestionsMinimumDistance: 2}
	for _, name := range known {
		names.AddCommand(&cobra.Command{Use: name, Run: func(*cobra.Command, []string) {}})
	}
	if near := names.SuggestionsFor(word); len(near) > 0 {
		return fmt.Sprintf("; did you mean %q?", near[0])
	}
	return ""
}
