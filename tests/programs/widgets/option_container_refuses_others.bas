container_option 1 : button 2
parent 2,1 : ' expect error: object 2, a button, cannot go inside object 1, a container_option
