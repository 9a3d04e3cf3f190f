"""Practice that is dealt ahead, marked on the device, and delivered later."""
