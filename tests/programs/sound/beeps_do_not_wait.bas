' options: --duration 1
beep : beep_error : beep_exclamation : beep_information : beep_question
print number_ticks : ' expect: 0
