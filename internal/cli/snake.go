package cli

import "github.com/spf13/cobra"

func (a *app) snakeCommand() *cobra.Command { return &cobra.Command{Use: "snake", Hidden: true} }
