"""`taokost setup`: say where to click, take the credentials, check them with the platform, and save them."""
