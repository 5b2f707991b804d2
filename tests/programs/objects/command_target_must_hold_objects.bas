picture 1
command_target_is 1 : ' expect error: this needs a form, a container, a panel or a tab
