<document>
  <sentences docid="written_ti01">
    <amr id="written_ti01.1" order="1" />
    <amr id="written_ti01.2" order="2" />
    <amr id="written_ti01.3" order="3" />
    <amr id="written_ti01.4" order="4" />
    <amr id="written_ti01.5" order="5" />
    <amr id="written_ti01.6" order="6" />
    <amr id="written_ti01.7" order="7" />
    <amr id="written_ti01.8" order="8" />
    <amr id="written_ti01.9" order="9" />
    <amr id="written_ti01.10" order="10" />
    <amr id="written_ti01.11" order="11" />
    <amr id="written_ti01.12" order="12" />
    <amr id="written_ti01.13" order="13" />
    <amr id="written_ti01.14" order="14" />
    <amr id="written_ti01.15" order="15" />
    <amr id="written_ti01.16" order="16" />
    <amr id="written_ti01.17" order="17" />
    <amr id="written_ti01.18" order="18" />
    <amr id="written_ti01.19" order="19" />
    <amr id="written_ti01.20" order="20" />
    <amr id="written_ti01.21" order="21" />
    <amr id="written_ti01.22" order="22" />
    <amr id="written_ti01.23" order="23" />
    <amr id="written_ti01.24" order="24" />
    <amr id="written_ti01.25" order="25" />
    <amr id="written_ti01.26" order="26" />
    <amr id="written_ti01.27" order="27" />
    <amr id="written_ti01.28" order="28" />
    <amr id="written_ti01.29" order="29" />
    <amr id="written_ti01.30" order="30" />
    <amr id="written_ti01.31" order="31" />
    <amr id="written_ti01.32" order="32" />
    <amr id="written_ti01.33" order="33" />
    <amr id="written_ti01.34" order="34" />
    <amr id="written_ti01.35" order="35" />
    <amr id="written_ti01.36" order="36" />
    <amr id="written_ti01.37" order="37" />
    <amr id="written_ti01.38" order="38" />
    <amr id="written_ti01.39" order="39" />
    <amr id="written_ti01.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ti01.1" variable="t" concept="tax-01" />
        <mention id="written_ti01.2" variable="i2" concept="it" />
        <mention id="written_ti01.3" variable="c" concept="charge-01" />
        <mention id="written_ti01.33" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ti01.2" variable="p" concept="person" />
        <mention id="written_ti01.20" variable="p" concept="person" />
        <mention id="written_ti01.27" variable="l" concept="lord" />
        <mention id="written_ti01.28" variable="h" concept="he" />
        <mention id="written_ti01.31" variable="h" concept="he" />
        <mention id="written_ti01.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ti01.5" variable="p" concept="person" />
        <mention id="written_ti01.6" variable="s" concept="she" />
        <mention id="written_ti01.7" variable="s" concept="she" />
        <implicitrole id="written_ti01.8" parentvariable="t" parentconcept="take-01" argument="ARG2" />
        <mention id="written_ti01.9" variable="s3" concept="she" />
        <mention id="written_ti01.10" variable="s" concept="she" />
        <implicitrole id="written_ti01.10" parentvariable="h" parentconcept="hurt-01" argument="ARG1" />
        <mention id="written_ti01.24" variable="s" concept="somebody" />
        <mention id="written_ti01.25" variable="p" concept="person" />
        <mention id="written_ti01.26" variable="s" concept="she" />
        <mention id="written_ti01.27" variable="i" concept="i" />
        <mention id="written_ti01.38" variable="s" concept="she" />
        <mention id="written_ti01.39" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ti01.6" variable="m" concept="monetary-quantity" />
        <mention id="written_ti01.7" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ti01.7" variable="p3" concept="person" />
        <mention id="written_ti01.8" variable="i" concept="i" />
        <mention id="written_ti01.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ti01.8" variable="g" concept="goods" />
        <mention id="written_ti01.9" variable="s" concept="shadow" />
        <mention id="written_ti01.37" variable="p" concept="person" />
        <mention id="written_ti01.38" variable="i" concept="it" />
        <mention id="written_ti01.39" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ti01.9" variable="c" concept="cut-off-04" />
        <mention id="written_ti01.10" variable="o" concept="operate-01" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ti01.11" variable="s" concept="shadow" />
        <mention id="written_ti01.12" variable="t" concept="they" />
        <mention id="written_ti01.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ti01.14" variable="o" concept="one" />
        <mention id="written_ti01.14" variable="p2" concept="person" />
        <mention id="written_ti01.17" variable="c" concept="crowd" />
        <mention id="written_ti01.21" variable="t2" concept="they" />
        <mention id="written_ti01.22" variable="t2" concept="they" />
        <mention id="written_ti01.23" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ti01.14" variable="c2" concept="cellar" />
        <implicitrole id="written_ti01.16" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ti01.15" variable="k" concept="king" />
        <mention id="written_ti01.16" variable="h" concept="he" />
        <mention id="written_ti01.17" variable="h" concept="he" />
        <mention id="written_ti01.18" variable="h" concept="he" />
        <mention id="written_ti01.21" variable="c" concept="child" />
        <mention id="written_ti01.21" variable="i" concept="i" />
        <mention id="written_ti01.22" variable="p" concept="person" />
        <mention id="written_ti01.22" variable="y" concept="you" />
        <mention id="written_ti01.23" variable="i" concept="i" />
        <mention id="written_ti01.37" variable="b" concept="boy" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ti01.18" variable="d2" concept="darkness" />
        <mention id="written_ti01.20" variable="t2" concept="this" />
        <mention id="written_ti01.26" variable="b" concept="black-04" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_ti01.22" variable="t" concept="take-off-07" />
        <implicitrole id="written_ti01.23" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_ti01.29" variable="t" concept="they" />
        <mention id="written_ti01.30" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_ti01.39" variable="s" concept="shrink-01" />
        <implicitrole id="written_ti01.39" parentvariable="s2" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
