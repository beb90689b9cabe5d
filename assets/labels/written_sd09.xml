<document>
  <sentences docid="written_sd09">
    <amr id="written_sd09.1" order="1" />
    <amr id="written_sd09.2" order="2" />
    <amr id="written_sd09.3" order="3" />
    <amr id="written_sd09.4" order="4" />
    <amr id="written_sd09.5" order="5" />
    <amr id="written_sd09.6" order="6" />
    <amr id="written_sd09.7" order="7" />
    <amr id="written_sd09.8" order="8" />
    <amr id="written_sd09.9" order="9" />
    <amr id="written_sd09.10" order="10" />
    <amr id="written_sd09.11" order="11" />
    <amr id="written_sd09.12" order="12" />
    <amr id="written_sd09.13" order="13" />
    <amr id="written_sd09.14" order="14" />
    <amr id="written_sd09.15" order="15" />
    <amr id="written_sd09.16" order="16" />
    <amr id="written_sd09.17" order="17" />
    <amr id="written_sd09.18" order="18" />
    <amr id="written_sd09.19" order="19" />
    <amr id="written_sd09.20" order="20" />
    <amr id="written_sd09.21" order="21" />
    <amr id="written_sd09.22" order="22" />
    <amr id="written_sd09.23" order="23" />
    <amr id="written_sd09.24" order="24" />
    <amr id="written_sd09.25" order="25" />
    <amr id="written_sd09.26" order="26" />
    <amr id="written_sd09.27" order="27" />
    <amr id="written_sd09.28" order="28" />
    <amr id="written_sd09.29" order="29" />
    <amr id="written_sd09.30" order="30" />
    <amr id="written_sd09.31" order="31" />
    <amr id="written_sd09.32" order="32" />
    <amr id="written_sd09.33" order="33" />
    <amr id="written_sd09.34" order="34" />
    <amr id="written_sd09.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sd09.1" variable="p2" concept="person" />
        <mention id="written_sd09.1" variable="p" concept="person" />
        <mention id="written_sd09.7" variable="s" concept="she" />
        <mention id="written_sd09.8" variable="s" concept="she" />
        <mention id="written_sd09.9" variable="s" concept="she" />
        <mention id="written_sd09.10" variable="p" concept="person" />
        <mention id="written_sd09.12" variable="y" concept="you" />
        <mention id="written_sd09.13" variable="i" concept="i" />
        <mention id="written_sd09.14" variable="y" concept="you" />
        <mention id="written_sd09.15" variable="i" concept="i" />
        <mention id="written_sd09.17" variable="s" concept="she" />
        <mention id="written_sd09.18" variable="s" concept="she" />
        <mention id="written_sd09.19" variable="s" concept="she" />
        <mention id="written_sd09.22" variable="s" concept="she" />
        <mention id="written_sd09.23" variable="s2" concept="she" />
        <mention id="written_sd09.24" variable="s" concept="she" />
        <mention id="written_sd09.27" variable="y" concept="you" />
        <mention id="written_sd09.28" variable="i" concept="i" />
        <mention id="written_sd09.29" variable="y" concept="you" />
        <mention id="written_sd09.30" variable="i" concept="i" />
        <mention id="written_sd09.33" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sd09.1" variable="p3" concept="person" />
        <mention id="written_sd09.2" variable="h" concept="he" />
        <mention id="written_sd09.3" variable="h" concept="he" />
        <mention id="written_sd09.4" variable="s2" concept="sir" />
        <mention id="written_sd09.5" variable="i" concept="i" />
        <mention id="written_sd09.8" variable="p" concept="person" />
        <mention id="written_sd09.9" variable="h" concept="he" />
        <mention id="written_sd09.10" variable="h" concept="he" />
        <mention id="written_sd09.16" variable="i" concept="i" />
        <mention id="written_sd09.17" variable="h2" concept="he" />
        <mention id="written_sd09.18" variable="h" concept="he" />
        <mention id="written_sd09.19" variable="h" concept="he" />
        <mention id="written_sd09.22" variable="h" concept="he" />
        <mention id="written_sd09.23" variable="y" concept="you" />
        <mention id="written_sd09.25" variable="i" concept="i" />
        <mention id="written_sd09.27" variable="i" concept="i" />
        <mention id="written_sd09.28" variable="y" concept="you" />
        <mention id="written_sd09.31" variable="h" concept="he" />
        <mention id="written_sd09.33" variable="h" concept="he" />
        <mention id="written_sd09.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sd09.1" variable="p4" concept="pharmacy" />
        <implicitrole id="written_sd09.7" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sd09.3" variable="c" concept="coupon" />
        <mention id="written_sd09.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sd09.3" variable="p" concept="person" />
        <implicitrole id="written_sd09.4" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_sd09.6" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sd09.7" variable="l" concept="leave-11" />
        <implicitrole id="written_sd09.8" parentvariable="i" parentconcept="instead-of-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sd09.12" variable="e" concept="elbow" />
        <mention id="written_sd09.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sd09.15" variable="s" concept="swim-01" />
        <mention id="written_sd09.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sd09.19" variable="m" concept="make-02" />
        <mention id="written_sd09.19" variable="s2" concept="story" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sd09.20" variable="m" concept="man" />
        <mention id="written_sd09.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sd09.22" variable="p" concept="pay-01" />
        <implicitrole id="written_sd09.22" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sd09.23" variable="m" concept="make-02" />
        <mention id="written_sd09.24" variable="i" concept="it" />
        <mention id="written_sd09.25" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sd09.27" variable="h" concept="have-degree-91" />
        <mention id="written_sd09.28" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sd09.33" variable="a2" concept="arm" />
        <mention id="written_sd09.34" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
