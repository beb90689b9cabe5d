<document>
  <sentences docid="written_nd17">
    <amr id="written_nd17.1" order="1" />
    <amr id="written_nd17.2" order="2" />
    <amr id="written_nd17.3" order="3" />
    <amr id="written_nd17.4" order="4" />
    <amr id="written_nd17.5" order="5" />
    <amr id="written_nd17.6" order="6" />
    <amr id="written_nd17.7" order="7" />
    <amr id="written_nd17.8" order="8" />
    <amr id="written_nd17.9" order="9" />
    <amr id="written_nd17.10" order="10" />
    <amr id="written_nd17.11" order="11" />
    <amr id="written_nd17.12" order="12" />
    <amr id="written_nd17.13" order="13" />
    <amr id="written_nd17.14" order="14" />
    <amr id="written_nd17.15" order="15" />
    <amr id="written_nd17.16" order="16" />
    <amr id="written_nd17.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd17.1" variable="w" concept="will" />
        <mention id="written_nd17.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd17.2" variable="p" concept="prove-01" />
        <mention id="written_nd17.2" variable="p2" concept="process-02" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd17.3" variable="p" concept="person" />
        <mention id="written_nd17.4" variable="h2" concept="he" />
        <mention id="written_nd17.4" variable="p" concept="person" />
        <mention id="written_nd17.6" variable="h" concept="he" />
        <mention id="written_nd17.8" variable="h" concept="he" />
        <implicitrole id="written_nd17.9" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_nd17.9" parentvariable="i" parentconcept="inherit-01" argument="ARG2" />
        <mention id="written_nd17.11" variable="p" concept="person" />
        <implicitrole id="written_nd17.11" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_nd17.12" variable="m" concept="man" />
        <implicitrole id="written_nd17.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd17.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd17.3" variable="h" concept="house" />
        <mention id="written_nd17.10" variable="h3" concept="house" />
        <mention id="written_nd17.15" variable="p3" concept="property" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd17.3" variable="p3" concept="person" />
        <mention id="written_nd17.10" variable="p" concept="person" />
        <mention id="written_nd17.12" variable="s2" concept="she" />
        <implicitrole id="written_nd17.15" parentvariable="h2" parentconcept="hand-over-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd17.3" variable="p2" concept="person" />
        <mention id="written_nd17.9" variable="p2" concept="person" />
        <mention id="written_nd17.10" variable="h2" concept="he" />
        <mention id="written_nd17.12" variable="p2" concept="person" />
        <mention id="written_nd17.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd17.3" variable="t2" concept="thing" />
        <implicitrole id="written_nd17.9" parentvariable="i" parentconcept="inherit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd17.4" variable="p2" concept="person" />
        <mention id="written_nd17.5" variable="s" concept="she" />
        <mention id="written_nd17.6" variable="s" concept="she" />
        <mention id="written_nd17.15" variable="e" concept="executor" />
        <implicitrole id="written_nd17.15" parentvariable="s" parentconcept="sue-02" argument="ARG1" />
        <mention id="written_nd17.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd17.5" variable="w" concept="will" />
        <mention id="written_nd17.11" variable="t3" concept="thing" />
        <mention id="written_nd17.12" variable="d" concept="document" />
        <implicitrole id="written_nd17.12" parentvariable="s3" parentconcept="sign-02" argument="ARG1" />
        <mention id="written_nd17.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd17.5" variable="h" concept="heir" />
        <mention id="written_nd17.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd17.8" variable="m" concept="monetary-quantity" />
        <mention id="written_nd17.9" variable="b" concept="bill" />
        <mention id="written_nd17.15" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nd17.8" variable="h2" concept="hospital" />
        <implicitrole id="written_nd17.9" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_nd17.15" variable="h" concept="hospital" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nd17.9" variable="w" concept="wipe-out-02" />
        <mention id="written_nd17.11" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nd17.15" variable="p" concept="possible-01" />
        <mention id="written_nd17.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
