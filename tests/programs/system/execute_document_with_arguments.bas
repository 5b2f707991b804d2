execute "execute_document_with_arguments.bas|1" : ' expect error: takes no arguments
