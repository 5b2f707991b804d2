' options: --duration 10
' event: 100 type Ada
' event: 200 key 13
' event: 300 type lost
' event: 400 key 27
print message_input$("title","Name?","nobody")
print message_input("title","Town?","Lyon");message_text$
' expect: Name?
' expect: Ada
' expect: Town?
' expect: 0Lyon
