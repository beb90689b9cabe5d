<document>
  <sentences docid="written_ti08">
    <amr id="written_ti08.1" order="1" />
    <amr id="written_ti08.2" order="2" />
    <amr id="written_ti08.3" order="3" />
    <amr id="written_ti08.4" order="4" />
    <amr id="written_ti08.5" order="5" />
    <amr id="written_ti08.6" order="6" />
    <amr id="written_ti08.7" order="7" />
    <amr id="written_ti08.8" order="8" />
    <amr id="written_ti08.9" order="9" />
    <amr id="written_ti08.10" order="10" />
    <amr id="written_ti08.11" order="11" />
    <amr id="written_ti08.12" order="12" />
    <amr id="written_ti08.13" order="13" />
    <amr id="written_ti08.14" order="14" />
    <amr id="written_ti08.15" order="15" />
    <amr id="written_ti08.16" order="16" />
    <amr id="written_ti08.17" order="17" />
    <amr id="written_ti08.18" order="18" />
    <amr id="written_ti08.19" order="19" />
    <amr id="written_ti08.20" order="20" />
    <amr id="written_ti08.21" order="21" />
    <amr id="written_ti08.22" order="22" />
    <amr id="written_ti08.23" order="23" />
    <amr id="written_ti08.24" order="24" />
    <amr id="written_ti08.25" order="25" />
    <amr id="written_ti08.26" order="26" />
    <amr id="written_ti08.27" order="27" />
    <amr id="written_ti08.28" order="28" />
    <amr id="written_ti08.29" order="29" />
    <amr id="written_ti08.30" order="30" />
    <amr id="written_ti08.31" order="31" />
    <amr id="written_ti08.32" order="32" />
    <amr id="written_ti08.33" order="33" />
    <amr id="written_ti08.34" order="34" />
    <amr id="written_ti08.35" order="35" />
    <amr id="written_ti08.36" order="36" />
    <amr id="written_ti08.37" order="37" />
    <amr id="written_ti08.38" order="38" />
    <amr id="written_ti08.39" order="39" />
    <amr id="written_ti08.40" order="40" />
    <amr id="written_ti08.41" order="41" />
    <amr id="written_ti08.42" order="42" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti08.1" variable="p" concept="person" />
        <mention id="written_ti08.33" variable="p2" concept="person" />
        <mention id="written_ti08.34" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti08.1" variable="p2" concept="person" />
        <implicitrole id="written_ti08.1" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ti08.2" variable="h" concept="he" />
        <implicitrole id="written_ti08.4" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_ti08.8" variable="p" concept="person" />
        <mention id="written_ti08.9" variable="h" concept="he" />
        <mention id="written_ti08.10" variable="h" concept="he" />
        <mention id="written_ti08.12" variable="y" concept="you" />
        <mention id="written_ti08.13" variable="p" concept="pike" />
        <mention id="written_ti08.14" variable="y" concept="you" />
        <mention id="written_ti08.15" variable="h" concept="he" />
        <mention id="written_ti08.16" variable="h2" concept="he" />
        <mention id="written_ti08.17" variable="h" concept="he" />
        <mention id="written_ti08.18" variable="h" concept="he" />
        <mention id="written_ti08.19" variable="h" concept="he" />
        <mention id="written_ti08.20" variable="i" concept="i" />
        <mention id="written_ti08.23" variable="h" concept="he" />
        <implicitrole id="written_ti08.24" parentvariable="d" parentconcept="describe-01" argument="ARG0" />
        <mention id="written_ti08.29" variable="p" concept="person" />
        <mention id="written_ti08.30" variable="y" concept="you" />
        <mention id="written_ti08.31" variable="i" concept="i" />
        <implicitrole id="written_ti08.33" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_ti08.34" variable="f" concept="fish" />
        <implicitrole id="written_ti08.38" parentvariable="w" parentconcept="warn-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti08.2" variable="m" concept="moat" />
        <mention id="written_ti08.33" variable="w" concept="water" />
        <mention id="written_ti08.41" variable="m" concept="moat" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti08.4" variable="n" concept="notice" />
        <mention id="written_ti08.42" variable="n" concept="notice" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti08.4" variable="p" concept="person" />
        <mention id="written_ti08.27" variable="g" concept="gentleman" />
        <mention id="written_ti08.28" variable="p" concept="person" />
        <mention id="written_ti08.29" variable="h" concept="he" />
        <mention id="written_ti08.33" variable="p" concept="person" />
        <mention id="written_ti08.39" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti08.5" variable="p" concept="person" />
        <mention id="written_ti08.6" variable="t" concept="they" />
        <mention id="written_ti08.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti08.5" variable="m" concept="miserable" />
        <mention id="written_ti08.6" variable="s2" concept="so" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti08.9" variable="a" concept="and" />
        <mention id="written_ti08.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti08.10" variable="a" concept="animal" />
        <mention id="written_ti08.11" variable="s3" concept="she" />
        <mention id="written_ti08.16" variable="s" concept="she" />
        <mention id="written_ti08.17" variable="s" concept="she" />
        <mention id="written_ti08.18" variable="s" concept="she" />
        <mention id="written_ti08.20" variable="g" concept="girl" />
        <mention id="written_ti08.21" variable="i" concept="i" />
        <mention id="written_ti08.22" variable="y" concept="you" />
        <mention id="written_ti08.23" variable="s" concept="she" />
        <mention id="written_ti08.25" variable="p" concept="person" />
        <mention id="written_ti08.26" variable="s2" concept="she" />
        <mention id="written_ti08.36" variable="g" concept="girl" />
        <mention id="written_ti08.37" variable="s" concept="she" />
        <mention id="written_ti08.38" variable="s" concept="she" />
        <mention id="written_ti08.42" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti08.10" variable="b" concept="bank" />
        <mention id="written_ti08.27" variable="b" concept="bank" />
        <mention id="written_ti08.28" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti08.17" variable="r" concept="rude-01" />
        <mention id="written_ti08.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti08.22" variable="t" concept="thing" />
        <implicitrole id="written_ti08.23" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_ti08.24" parentvariable="d" parentconcept="describe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti08.23" variable="t" concept="tell-01" />
        <mention id="written_ti08.24" variable="d" concept="describe-01" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti08.30" variable="l" concept="look-02" />
        <implicitrole id="written_ti08.31" parentvariable="s3" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti08.35" variable="c2" concept="country" />
        <implicitrole id="written_ti08.39" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_ti08.42" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_ti08.35" variable="l" concept="look-after-07" />
        <mention id="written_ti08.38" variable="p" concept="profession" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_ti08.36" variable="t2" concept="they" />
        <mention id="written_ti08.37" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_ti08.37" variable="k" concept="keep-01" />
        <mention id="written_ti08.37" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
