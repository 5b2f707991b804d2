' input: Ada
' input:
print message_input("title","Name?","nobody");message_text$
' expect: Name?
' expect: 1Ada
print message_input$("title","Town?","Lyon")
' expect: Town?
' expect: Lyon
print message_input("title","Age?","7");message_text$
' expect: Age?
' expect: 07
