<document>
  <sentences docid="written_np12">
    <amr id="written_np12.1" order="1" />
    <amr id="written_np12.2" order="2" />
    <amr id="written_np12.3" order="3" />
    <amr id="written_np12.4" order="4" />
    <amr id="written_np12.5" order="5" />
    <amr id="written_np12.6" order="6" />
    <amr id="written_np12.7" order="7" />
    <amr id="written_np12.8" order="8" />
    <amr id="written_np12.9" order="9" />
    <amr id="written_np12.10" order="10" />
    <amr id="written_np12.11" order="11" />
    <amr id="written_np12.12" order="12" />
    <amr id="written_np12.13" order="13" />
    <amr id="written_np12.14" order="14" />
    <amr id="written_np12.15" order="15" />
    <amr id="written_np12.16" order="16" />
    <amr id="written_np12.17" order="17" />
    <amr id="written_np12.18" order="18" />
    <amr id="written_np12.19" order="19" />
    <amr id="written_np12.20" order="20" />
    <amr id="written_np12.21" order="21" />
    <amr id="written_np12.22" order="22" />
    <amr id="written_np12.23" order="23" />
    <amr id="written_np12.24" order="24" />
    <amr id="written_np12.25" order="25" />
    <amr id="written_np12.26" order="26" />
    <amr id="written_np12.27" order="27" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np12.1" variable="u" concept="university" />
        <mention id="written_np12.2" variable="u" concept="university" />
        <mention id="written_np12.4" variable="w" concept="we" />
        <implicitrole id="written_np12.6" parentvariable="e" parentconcept="enroll-01" argument="ARG2" />
        <mention id="written_np12.9" variable="p4" concept="person" />
        <mention id="written_np12.10" variable="h" concept="here" />
        <mention id="written_np12.11" variable="w" concept="we" />
        <implicitrole id="written_np12.11" parentvariable="e" parentconcept="enroll-01" argument="ARG2" />
        <mention id="written_np12.12" variable="w" concept="we" />
        <mention id="written_np12.13" variable="w3" concept="we" />
        <implicitrole id="written_np12.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np12.17" variable="w" concept="we" />
        <mention id="written_np12.19" variable="w" concept="we" />
        <mention id="written_np12.20" variable="w" concept="we" />
        <implicitrole id="written_np12.25" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np12.26" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np12.1" variable="i" concept="i" />
        <mention id="written_np12.4" variable="i2" concept="i" />
        <mention id="written_np12.5" variable="i" concept="i" />
        <mention id="written_np12.9" variable="i" concept="i" />
        <mention id="written_np12.11" variable="i" concept="i" />
        <mention id="written_np12.14" variable="i2" concept="i" />
        <mention id="written_np12.15" variable="i" concept="i" />
        <mention id="written_np12.21" variable="i" concept="i" />
        <mention id="written_np12.22" variable="i" concept="i" />
        <mention id="written_np12.23" variable="i" concept="i" />
        <mention id="written_np12.25" variable="i" concept="i" />
        <mention id="written_np12.26" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np12.2" variable="b" concept="become-01" />
        <mention id="written_np12.3" variable="c3" concept="change-01" />
        <implicitrole id="written_np12.16" parentvariable="f" parentconcept="find-out-03" argument="ARG1" />
        <mention id="written_np12.18" variable="b" concept="brand-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np12.3" variable="c" concept="consultancy" />
        <mention id="written_np12.10" variable="c" concept="consultant" />
        <mention id="written_np12.11" variable="t" concept="they" />
        <mention id="written_np12.20" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np12.4" variable="p" concept="person" />
        <mention id="written_np12.5" variable="s" concept="she" />
        <mention id="written_np12.7" variable="s" concept="she" />
        <mention id="written_np12.8" variable="s2" concept="she" />
        <mention id="written_np12.17" variable="p4" concept="person" />
        <mention id="written_np12.21" variable="p" concept="person" />
        <mention id="written_np12.21" variable="p2" concept="person" />
        <mention id="written_np12.24" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np12.4" variable="u" concept="unveil-01" />
        <implicitrole id="written_np12.4" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <implicitrole id="written_np12.4" parentvariable="f" parentconcept="follow-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np12.6" variable="d" concept="drop-01" />
        <mention id="written_np12.7" variable="d2" concept="decline-02" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np12.11" variable="p2" concept="person" />
        <mention id="written_np12.12" variable="h" concept="he" />
        <mention id="written_np12.27" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np12.11" variable="o" concept="obstetrics" />
        <mention id="written_np12.13" variable="p" concept="program" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np12.17" variable="p2" concept="person" />
        <mention id="written_np12.17" variable="p3" concept="person" />
        <mention id="written_np12.18" variable="s2" concept="she" />
        <mention id="written_np12.19" variable="s" concept="she" />
        <mention id="written_np12.24" variable="p3" concept="person" />
        <mention id="written_np12.25" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np12.17" variable="a2" concept="area-quantity" />
        <mention id="written_np12.18" variable="l" concept="land" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np12.18" variable="o" concept="office" />
        <mention id="written_np12.19" variable="t" concept="they" />
        <mention id="written_np12.19" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np12.20" variable="c" concept="compromise-01" />
        <mention id="written_np12.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np12.20" variable="t2" concept="test-01" />
        <mention id="written_np12.21" variable="s2" concept="stage" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np12.22" variable="p" concept="person" />
        <implicitrole id="written_np12.22" parentvariable="t2" parentconcept="tell-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np12.25" variable="p" concept="person" />
        <implicitrole id="written_np12.25" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np12.25" variable="p2" concept="person" />
        <implicitrole id="written_np12.25" parentvariable="i3" parentconcept="include-91" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
