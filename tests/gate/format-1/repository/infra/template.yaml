Resources:
  Jobs:
    Type: Acme::Queue::Queue
    Properties: {Name: jobs, Size: [1]}
