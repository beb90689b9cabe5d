<document>
  <sentences docid="written_np09">
    <amr id="written_np09.1" order="1" />
    <amr id="written_np09.2" order="2" />
    <amr id="written_np09.3" order="3" />
    <amr id="written_np09.4" order="4" />
    <amr id="written_np09.5" order="5" />
    <amr id="written_np09.6" order="6" />
    <amr id="written_np09.7" order="7" />
    <amr id="written_np09.8" order="8" />
    <amr id="written_np09.9" order="9" />
    <amr id="written_np09.10" order="10" />
    <amr id="written_np09.11" order="11" />
    <amr id="written_np09.12" order="12" />
    <amr id="written_np09.13" order="13" />
    <amr id="written_np09.14" order="14" />
    <amr id="written_np09.15" order="15" />
    <amr id="written_np09.16" order="16" />
    <amr id="written_np09.17" order="17" />
    <amr id="written_np09.18" order="18" />
    <amr id="written_np09.19" order="19" />
    <amr id="written_np09.20" order="20" />
    <amr id="written_np09.21" order="21" />
    <amr id="written_np09.22" order="22" />
    <amr id="written_np09.23" order="23" />
    <amr id="written_np09.24" order="24" />
    <amr id="written_np09.25" order="25" />
    <amr id="written_np09.26" order="26" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_np09.1" variable="a2" concept="award" />
        <mention id="written_np09.3" variable="a" concept="award-01" />
        <implicitrole id="written_np09.5" parentvariable="w" parentconcept="win-01" argument="ARG1" />
        <mention id="written_np09.8" variable="p4" concept="prize" />
        <mention id="written_np09.15" variable="c2" concept="city" />
        <mention id="written_np09.16" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_np09.1" variable="i2" concept="i" />
        <mention id="written_np09.6" variable="i" concept="i" />
        <mention id="written_np09.11" variable="i" concept="i" />
        <mention id="written_np09.18" variable="i" concept="i" />
        <mention id="written_np09.19" variable="i" concept="i" />
        <mention id="written_np09.21" variable="i" concept="i" />
        <mention id="written_np09.23" variable="i" concept="i" />
        <mention id="written_np09.26" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_np09.1" variable="c" concept="corrupt-01" />
        <implicitrole id="written_np09.2" parentvariable="d" parentconcept="discover-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_np09.2" variable="p" concept="person" />
        <mention id="written_np09.3" variable="s" concept="she" />
        <mention id="written_np09.10" variable="p" concept="person" />
        <implicitrole id="written_np09.10" parentvariable="p4" parentconcept="plan-01" argument="ARG0" />
        <mention id="written_np09.11" variable="s" concept="she" />
        <mention id="written_np09.19" variable="p2" concept="person" />
        <mention id="written_np09.20" variable="s2" concept="she" />
        <mention id="written_np09.26" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_np09.2" variable="j" concept="jury" />
        <implicitrole id="written_np09.3" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_np09.9" variable="j" concept="judge" />
        <mention id="written_np09.22" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_np09.3" variable="c" concept="charge-05" />
        <mention id="written_np09.5" variable="a" concept="accusation" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_np09.3" variable="p" concept="person" />
        <mention id="written_np09.4" variable="p" concept="person" />
        <mention id="written_np09.23" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_np09.3" variable="b" concept="book" />
        <mention id="written_np09.6" variable="n" concept="novel" />
        <mention id="written_np09.7" variable="i" concept="it" />
        <mention id="written_np09.24" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_np09.3" variable="p3" concept="person" />
        <mention id="written_np09.5" variable="m" concept="man" />
        <mention id="written_np09.5" variable="p" concept="person" />
        <mention id="written_np09.6" variable="h3" concept="he" />
        <mention id="written_np09.24" variable="p" concept="person" />
        <mention id="written_np09.25" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_np09.6" variable="h2" concept="heron" />
        <mention id="written_np09.20" variable="h2" concept="heron" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_np09.6" variable="h4" concept="have-degree-91" />
        <mention id="written_np09.7" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_np09.8" variable="p" concept="person" />
        <mention id="written_np09.9" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_np09.9" variable="a2" concept="and" />
        <mention id="written_np09.9" variable="r4" concept="rule" />
        <mention id="written_np09.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_np09.10" variable="r" concept="replace-01" />
        <mention id="written_np09.10" variable="p4" concept="plan-01" />
        <mention id="written_np09.11" variable="e" concept="experiment-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_np09.10" variable="a2" concept="and" />
        <mention id="written_np09.12" variable="p" concept="principle" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_np09.10" variable="r2" concept="register-02" />
        <mention id="written_np09.17" variable="r2" concept="register-02" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_np09.11" variable="w2" concept="we" />
        <mention id="written_np09.18" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_np09.12" variable="o" concept="organization" />
        <mention id="written_np09.13" variable="i" concept="it" />
        <mention id="written_np09.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_np09.13" variable="a" concept="and" />
        <implicitrole id="written_np09.14" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_np09.15" variable="w" concept="wear-down-05" />
        <mention id="written_np09.16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_np09.16" variable="p" concept="person" />
        <mention id="written_np09.17" variable="s2" concept="she" />
        <mention id="written_np09.18" variable="g" concept="genius" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_np09.16" variable="p5" concept="person" />
        <mention id="written_np09.17" variable="h" concept="he" />
        <mention id="written_np09.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_np09.20" variable="r" concept="read-01" />
        <mention id="written_np09.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_np09.20" variable="p" concept="person" />
        <implicitrole id="written_np09.20" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-24">
        <mention id="written_np09.22" variable="e" concept="examine-01" />
        <implicitrole id="written_np09.22" parentvariable="f2" parentconcept="fail-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
