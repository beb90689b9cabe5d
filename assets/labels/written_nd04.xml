<document>
  <sentences docid="written_nd04">
    <amr id="written_nd04.1" order="1" />
    <amr id="written_nd04.2" order="2" />
    <amr id="written_nd04.3" order="3" />
    <amr id="written_nd04.4" order="4" />
    <amr id="written_nd04.5" order="5" />
    <amr id="written_nd04.6" order="6" />
    <amr id="written_nd04.7" order="7" />
    <amr id="written_nd04.8" order="8" />
    <amr id="written_nd04.9" order="9" />
    <amr id="written_nd04.10" order="10" />
    <amr id="written_nd04.11" order="11" />
    <amr id="written_nd04.12" order="12" />
    <amr id="written_nd04.13" order="13" />
    <amr id="written_nd04.14" order="14" />
    <amr id="written_nd04.15" order="15" />
    <amr id="written_nd04.16" order="16" />
    <amr id="written_nd04.17" order="17" />
    <amr id="written_nd04.18" order="18" />
    <amr id="written_nd04.19" order="19" />
    <amr id="written_nd04.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd04.1" variable="i" concept="i" />
        <mention id="written_nd04.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd04.2" variable="p" concept="person" />
        <mention id="written_nd04.3" variable="s" concept="she" />
        <mention id="written_nd04.4" variable="s2" concept="she" />
        <mention id="written_nd04.7" variable="s" concept="she" />
        <mention id="written_nd04.8" variable="s3" concept="she" />
        <mention id="written_nd04.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd04.2" variable="f" concept="field" />
        <mention id="written_nd04.3" variable="p3" concept="property" />
        <mention id="written_nd04.8" variable="f" concept="field" />
        <implicitrole id="written_nd04.18" parentvariable="o" parentconcept="own-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd04.2" variable="p2" concept="person" />
        <mention id="written_nd04.3" variable="h" concept="he" />
        <mention id="written_nd04.4" variable="h" concept="he" />
        <implicitrole id="written_nd04.5" parentvariable="r" parentconcept="right-05" argument="ARG1" />
        <mention id="written_nd04.6" variable="h" concept="he" />
        <mention id="written_nd04.14" variable="p2" concept="person" />
        <mention id="written_nd04.15" variable="h" concept="he" />
        <mention id="written_nd04.16" variable="p" concept="person" />
        <implicitrole id="written_nd04.17" parentvariable="g2" parentconcept="grant-01" argument="ARG2" />
        <implicitrole id="written_nd04.18" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd04.2" variable="l" concept="land" />
        <mention id="written_nd04.3" variable="p2" concept="property" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd04.4" variable="d" concept="document" />
        <mention id="written_nd04.11" variable="d" concept="document" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd04.4" variable="u" concept="use-01" />
        <implicitrole id="written_nd04.5" parentvariable="r" parentconcept="right-05" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd04.4" variable="t" concept="track" />
        <mention id="written_nd04.6" variable="t" concept="track" />
        <mention id="written_nd04.7" variable="i" concept="it" />
        <mention id="written_nd04.16" variable="p3" concept="path" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd04.5" variable="r" concept="right-05" />
        <mention id="written_nd04.17" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd04.8" variable="s2" concept="sell-01" />
        <mention id="written_nd04.12" variable="p" concept="purchase-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd04.8" variable="p" concept="person" />
        <mention id="written_nd04.9" variable="p" concept="person" />
        <mention id="written_nd04.10" variable="h" concept="he" />
        <mention id="written_nd04.12" variable="h" concept="he" />
        <implicitrole id="written_nd04.12" parentvariable="p" parentconcept="purchase-01" argument="ARG0" />
        <mention id="written_nd04.13" variable="h" concept="he" />
        <mention id="written_nd04.18" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd04.9" variable="p2" concept="put-up-11" />
        <mention id="written_nd04.10" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd04.9" variable="g" concept="gate" />
        <mention id="written_nd04.14" variable="g2" concept="gate" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd04.13" variable="b" concept="bother-01" />
        <mention id="written_nd04.13" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nd04.14" variable="p3" concept="person" />
        <mention id="written_nd04.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nd04.14" variable="a2" concept="ask-02" />
        <mention id="written_nd04.15" variable="r" concept="request-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nd04.16" variable="a" concept="and" />
        <mention id="written_nd04.17" variable="t" concept="that" />
        <mention id="written_nd04.18" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nd04.16" variable="h" concept="house" />
        <implicitrole id="written_nd04.16" parentvariable="r" parentconcept="reside-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nd04.19" variable="p" concept="person" />
        <mention id="written_nd04.20" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nd04.19" variable="f" concept="fight-01" />
        <mention id="written_nd04.20" variable="f" concept="fight-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
