package main

import (
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func TestNumberFlagsAreDecimal(t *testing.T) {
	bergerie("", "robots run square --json --steps 010 --seed 010").expect(t, 0, `"steps": 10`, `"seed": 10`)
	bergerie("", "solve --size 20 --wolves 010 --time 1ms --json").expect(t, 0, "20x20:b20,d20,f20,h20,j20,l20,n20,p20,r20,t20:")
	for line, cause := range map[string]string{
		"robots run square --steps 0x10":                 `--steps takes a whole number in decimal digits, such as 10, not "0x10"`,
		"buffy --humans 1_0":                             "--humans takes a whole number",
		"buffy --humans 99999999999999999999":            "out of range for --humans",
		"--level -01":                                    "not -1",
		"--wolves 0x10":                                  `"0x10" is not a number`,
		"solve --time 5":                                 "--time 5 has no unit: write 5s for seconds",
		"solve --time soon":                              "such as 500ms",
		"tournament lamb random random --move-time 0.5":  "--move-time 0.5 has no unit",
		"--lang fr tournament lamb random --move-time 5": "n'a pas d'unité",
	} {
		bergerie("", line).expect(t, exitUsage, cause)
	}
}

func TestNoFlagReadsANumberAsGoDoes(t *testing.T) {
	var check func(command *cobra.Command)
	check = func(command *cobra.Command) {
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !strings.HasPrefix(flag.Value.Type(), "string") && flag.Value.Set("0x10") == nil && flag.Value.String() != "0x10" {
				t.Errorf("%s --%s takes 0x10 as %s", command.CommandPath(), flag.Name, flag.Value)
			}
		})
		for _, sub := range command.Commands() {
			check(sub)
		}
	}
	check(newRoot())
}

func TestAFractionIsDecimalToo(t *testing.T) {
	command := &cobra.Command{}
	share := command.PersistentFlags().Float64("share", 0, "")
	readNumbersPlainly(command)
	if command.ParseFlags([]string{"--share", "0x1p4"}) == nil || command.ParseFlags([]string{"--share", "00.5"}) != nil || *share != 0.5 {
		t.Errorf("got %v", *share)
	}
}
