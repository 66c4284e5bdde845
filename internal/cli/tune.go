package cli

import "github.com/spf13/cobra"

func (a *app) tuneCommand() *cobra.Command { return &cobra.Command{Use: "tune", Hidden: true} }
