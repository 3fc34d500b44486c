"""Amazon Mechanical Turk, or any endpoint that speaks its Requester API, through boto3."""
