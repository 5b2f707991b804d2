delete 0 : ' expect error: form 0 cannot be deleted
