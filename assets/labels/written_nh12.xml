<document>
  <sentences docid="written_nh12">
    <amr id="written_nh12.1" order="1" />
    <amr id="written_nh12.2" order="2" />
    <amr id="written_nh12.3" order="3" />
    <amr id="written_nh12.4" order="4" />
    <amr id="written_nh12.5" order="5" />
    <amr id="written_nh12.6" order="6" />
    <amr id="written_nh12.7" order="7" />
    <amr id="written_nh12.8" order="8" />
    <amr id="written_nh12.9" order="9" />
    <amr id="written_nh12.10" order="10" />
    <amr id="written_nh12.11" order="11" />
    <amr id="written_nh12.12" order="12" />
    <amr id="written_nh12.13" order="13" />
    <amr id="written_nh12.14" order="14" />
    <amr id="written_nh12.15" order="15" />
    <amr id="written_nh12.16" order="16" />
    <amr id="written_nh12.17" order="17" />
    <amr id="written_nh12.18" order="18" />
    <amr id="written_nh12.19" order="19" />
    <amr id="written_nh12.20" order="20" />
    <amr id="written_nh12.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nh12.1" variable="p2" concept="painting" />
        <mention id="written_nh12.2" variable="w" concept="work-12" />
        <mention id="written_nh12.2" variable="b" concept="book" />
        <mention id="written_nh12.3" variable="i" concept="it" />
        <mention id="written_nh12.5" variable="c2" concept="canvas" />
        <mention id="written_nh12.6" variable="i" concept="it" />
        <mention id="written_nh12.7" variable="t2" concept="that" />
        <mention id="written_nh12.9" variable="p2" concept="picture" />
        <mention id="written_nh12.11" variable="p" concept="painting" />
        <mention id="written_nh12.12" variable="i" concept="it" />
        <mention id="written_nh12.13" variable="i" concept="it" />
        <implicitrole id="written_nh12.14" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
        <implicitrole id="written_nh12.15" parentvariable="o" parentconcept="own-01" argument="ARG1" />
        <mention id="written_nh12.16" variable="m" concept="masterpiece" />
        <mention id="written_nh12.17" variable="p" concept="picture" />
        <mention id="written_nh12.20" variable="p" concept="painting" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nh12.1" variable="s2" concept="steal-01" />
        <mention id="written_nh12.3" variable="t" concept="take-01" />
        <mention id="written_nh12.4" variable="r" concept="rob-01" />
        <mention id="written_nh12.15" variable="s" concept="steal-01" />
        <implicitrole id="written_nh12.19" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nh12.1" variable="m" concept="museum" />
        <mention id="written_nh12.3" variable="f" concept="facility" />
        <implicitrole id="written_nh12.3" parentvariable="g" parentconcept="guard-01" argument="ARG1" />
        <implicitrole id="written_nh12.6" parentvariable="t" parentconcept="take-01" argument="ARG3" />
        <mention id="written_nh12.9" variable="m" concept="museum" />
        <mention id="written_nh12.10" variable="i" concept="it" />
        <mention id="written_nh12.15" variable="m" concept="museum" />
        <mention id="written_nh12.17" variable="i" concept="institution" />
        <implicitrole id="written_nh12.17" parentvariable="g" parentconcept="give-back-03" argument="ARG2" />
        <implicitrole id="written_nh12.18" parentvariable="s2" parentconcept="spend-01" argument="ARG0" />
        <implicitrole id="written_nh12.18" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <implicitrole id="written_nh12.21" parentvariable="o" parentconcept="offer-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nh12.1" variable="f" concept="find-01" />
        <mention id="written_nh12.5" variable="s" concept="spot-01" />
        <mention id="written_nh12.15" variable="d" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nh12.1" variable="c" concept="country" />
        <mention id="written_nh12.5" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nh12.1" variable="c2" concept="country" />
        <mention id="written_nh12.11" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nh12.1" variable="d2" concept="dentist" />
        <mention id="written_nh12.12" variable="p" concept="person" />
        <mention id="written_nh12.13" variable="h" concept="he" />
        <mention id="written_nh12.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nh12.3" variable="p" concept="person" />
        <mention id="written_nh12.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nh12.3" variable="c" concept="city" />
        <mention id="written_nh12.18" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nh12.3" variable="p2" concept="person" />
        <mention id="written_nh12.4" variable="w" concept="watchman" />
        <mention id="written_nh12.19" variable="g" concept="guard" />
        <mention id="written_nh12.19" variable="p2" concept="person" />
        <mention id="written_nh12.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nh12.5" variable="p" concept="person" />
        <mention id="written_nh12.5" variable="p2" concept="person" />
        <mention id="written_nh12.6" variable="p" concept="person" />
        <mention id="written_nh12.7" variable="s" concept="she" />
        <mention id="written_nh12.8" variable="i2" concept="i" />
        <mention id="written_nh12.9" variable="s" concept="she" />
        <mention id="written_nh12.10" variable="s3" concept="she" />
        <mention id="written_nh12.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nh12.5" variable="w" concept="world-region" />
        <mention id="written_nh12.11" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nh12.7" variable="p2" concept="person" />
        <mention id="written_nh12.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nh12.9" variable="e" concept="email-01" />
        <implicitrole id="written_nh12.9" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
        <implicitrole id="written_nh12.10" parentvariable="o" parentconcept="open-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nh12.10" variable="p" concept="person" />
        <mention id="written_nh12.11" variable="h" concept="he" />
        <mention id="written_nh12.18" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-15">
        <implicitrole id="written_nh12.12" parentvariable="b" parentconcept="buy-01" argument="ARG2" />
        <mention id="written_nh12.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nh12.15" variable="c2" concept="company" />
        <mention id="written_nh12.16" variable="c" concept="company" />
        <mention id="written_nh12.17" variable="c" concept="company" />
        <implicitrole id="written_nh12.17" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <implicitrole id="written_nh12.15" parentvariable="p" parentconcept="pay-01" argument="ARG1" />
        <mention id="written_nh12.17" variable="p2" concept="payout" />
        <mention id="written_nh12.18" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nh12.19" variable="p" concept="person" />
        <mention id="written_nh12.20" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
