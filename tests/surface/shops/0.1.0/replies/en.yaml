hello: "Hiya!"
