label clicked, beep, stop
picture 1
gosub clicked : gosub beep : gosub stop
' expect: 0
' expect: b
' expect: s
end
clicked:
print clicked(1) : return
beep:
print "b" : return
stop:
print "s" : return
