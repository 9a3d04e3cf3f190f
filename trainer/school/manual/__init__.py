"""The casino's manual: pages that instructors write, and dealers read and sign."""
