' options: --duration 10000000
dim i
print date$+" "+time$ : ' expect: 01/01/2000 00:00:00
' 33 days, 4 hours, 5 minutes and 6 seconds
for i = 1 to 33*2880+4*120+10 : wait 30000 : next i
wait 6000
print date$+" "+time$ : ' expect: 02/03/2000 04:05:06
print date_year;" ";date_month;" ";date_day : ' expect: 2000 2 3
print time_hour;" ";time_minute;" ";time_second : ' expect: 4 5 6
