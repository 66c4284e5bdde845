package cli

import "github.com/spf13/cobra"

func (a *app) connect4Command() *cobra.Command { return &cobra.Command{Use: "connect4", Hidden: true} }
