<document>
  <sentences docid="written_nf11">
    <amr id="written_nf11.1" order="1" />
    <amr id="written_nf11.2" order="2" />
    <amr id="written_nf11.3" order="3" />
    <amr id="written_nf11.4" order="4" />
    <amr id="written_nf11.5" order="5" />
    <amr id="written_nf11.6" order="6" />
    <amr id="written_nf11.7" order="7" />
    <amr id="written_nf11.8" order="8" />
    <amr id="written_nf11.9" order="9" />
    <amr id="written_nf11.10" order="10" />
    <amr id="written_nf11.11" order="11" />
    <amr id="written_nf11.12" order="12" />
    <amr id="written_nf11.13" order="13" />
    <amr id="written_nf11.14" order="14" />
    <amr id="written_nf11.15" order="15" />
    <amr id="written_nf11.16" order="16" />
    <amr id="written_nf11.17" order="17" />
    <amr id="written_nf11.18" order="18" />
    <amr id="written_nf11.19" order="19" />
    <amr id="written_nf11.20" order="20" />
    <amr id="written_nf11.21" order="21" />
    <amr id="written_nf11.22" order="22" />
    <amr id="written_nf11.23" order="23" />
    <amr id="written_nf11.24" order="24" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf11.1" variable="w" concept="we" />
        <mention id="written_nf11.2" variable="w" concept="we" />
        <mention id="written_nf11.5" variable="w" concept="we" />
        <implicitrole id="written_nf11.5" parentvariable="s3" parentconcept="sell-01" argument="ARG0" />
        <implicitrole id="written_nf11.5" parentvariable="s4" parentconcept="split-01" argument="ARG0" />
        <implicitrole id="written_nf11.5" parentvariable="s" parentconcept="suggest-01" argument="ARG2" />
        <mention id="written_nf11.6" variable="w" concept="we" />
        <mention id="written_nf11.9" variable="w" concept="we" />
        <implicitrole id="written_nf11.10" parentvariable="d" parentconcept="dispute-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf11.1" variable="i" concept="i" />
        <mention id="written_nf11.3" variable="i2" concept="i" />
        <mention id="written_nf11.4" variable="i" concept="i" />
        <mention id="written_nf11.11" variable="i" concept="i" />
        <mention id="written_nf11.12" variable="i" concept="i" />
        <mention id="written_nf11.13" variable="i" concept="i" />
        <mention id="written_nf11.14" variable="i" concept="i" />
        <implicitrole id="written_nf11.15" parentvariable="g" parentconcept="give-in-09" argument="ARG1" />
        <mention id="written_nf11.16" variable="i" concept="i" />
        <implicitrole id="written_nf11.16" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
        <mention id="written_nf11.17" variable="i" concept="i" />
        <mention id="written_nf11.18" variable="i" concept="i" />
        <mention id="written_nf11.20" variable="i" concept="i" />
        <implicitrole id="written_nf11.21" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_nf11.23" variable="i" concept="i" />
        <mention id="written_nf11.24" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf11.1" variable="p" concept="piano" />
        <mention id="written_nf11.3" variable="i" concept="it" />
        <implicitrole id="written_nf11.3" parentvariable="m" parentconcept="move-01" argument="ARG1" />
        <mention id="written_nf11.5" variable="i" concept="it" />
        <mention id="written_nf11.6" variable="i" concept="it" />
        <implicitrole id="written_nf11.8" parentvariable="p" parentconcept="play-01" argument="ARG2" />
        <implicitrole id="written_nf11.10" parentvariable="d" parentconcept="dispute-01" argument="ARG2" />
        <mention id="written_nf11.11" variable="i2" concept="instrument" />
        <mention id="written_nf11.12" variable="i2" concept="it" />
        <implicitrole id="written_nf11.18" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
        <mention id="written_nf11.20" variable="t3" concept="thing" />
        <mention id="written_nf11.21" variable="i" concept="it" />
        <implicitrole id="written_nf11.22" parentvariable="p" parentconcept="play-01" argument="ARG2" />
        <implicitrole id="written_nf11.24" parentvariable="r" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_nf11.1" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="written_nf11.3" variable="p" concept="person" />
        <mention id="written_nf11.4" variable="h" concept="he" />
        <mention id="written_nf11.13" variable="p" concept="person" />
        <mention id="written_nf11.15" variable="h" concept="he" />
        <mention id="written_nf11.16" variable="h" concept="he" />
        <mention id="written_nf11.19" variable="h" concept="he" />
        <mention id="written_nf11.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf11.3" variable="b" concept="buy-01" />
        <mention id="written_nf11.4" variable="p" concept="purchase-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf11.5" variable="p" concept="person" />
        <mention id="written_nf11.6" variable="s" concept="she" />
        <mention id="written_nf11.7" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf11.7" variable="p" concept="person" />
        <mention id="written_nf11.8" variable="h" concept="he" />
        <mention id="written_nf11.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf11.9" variable="p" concept="pay-01" />
        <mention id="written_nf11.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf11.11" variable="l" concept="lawyer" />
        <implicitrole id="written_nf11.11" parentvariable="w2" parentconcept="write-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf11.11" variable="p" concept="person" />
        <mention id="written_nf11.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf11.13" variable="r" concept="remember-01" />
        <mention id="written_nf11.14" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf11.14" variable="p" concept="person" />
        <mention id="written_nf11.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf11.16" variable="e" concept="email-01" />
        <implicitrole id="written_nf11.17" parentvariable="a" parentconcept="anger-01" argument="ARG0" />
        <implicitrole id="written_nf11.18" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf11.21" variable="g" concept="girl" />
        <mention id="written_nf11.22" variable="s" concept="she" />
        <mention id="written_nf11.23" variable="s2" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
