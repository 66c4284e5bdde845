package cli

import "github.com/spf13/cobra"

func (a *app) balanceCommand() *cobra.Command { return &cobra.Command{Use: "balance", Hidden: true} }
