<document>
  <sentences docid="written_sh04">
    <amr id="written_sh04.1" order="1" />
    <amr id="written_sh04.2" order="2" />
    <amr id="written_sh04.3" order="3" />
    <amr id="written_sh04.4" order="4" />
    <amr id="written_sh04.5" order="5" />
    <amr id="written_sh04.6" order="6" />
    <amr id="written_sh04.7" order="7" />
    <amr id="written_sh04.8" order="8" />
    <amr id="written_sh04.9" order="9" />
    <amr id="written_sh04.10" order="10" />
    <amr id="written_sh04.11" order="11" />
    <amr id="written_sh04.12" order="12" />
    <amr id="written_sh04.13" order="13" />
    <amr id="written_sh04.14" order="14" />
    <amr id="written_sh04.15" order="15" />
    <amr id="written_sh04.16" order="16" />
    <amr id="written_sh04.17" order="17" />
    <amr id="written_sh04.18" order="18" />
    <amr id="written_sh04.19" order="19" />
    <amr id="written_sh04.20" order="20" />
    <amr id="written_sh04.21" order="21" />
    <amr id="written_sh04.22" order="22" />
    <amr id="written_sh04.23" order="23" />
    <amr id="written_sh04.24" order="24" />
    <amr id="written_sh04.25" order="25" />
    <amr id="written_sh04.26" order="26" />
    <amr id="written_sh04.27" order="27" />
    <amr id="written_sh04.28" order="28" />
    <amr id="written_sh04.29" order="29" />
    <amr id="written_sh04.30" order="30" />
    <amr id="written_sh04.31" order="31" />
    <amr id="written_sh04.32" order="32" />
    <amr id="written_sh04.33" order="33" />
    <amr id="written_sh04.34" order="34" />
    <amr id="written_sh04.35" order="35" />
    <amr id="written_sh04.36" order="36" />
    <amr id="written_sh04.37" order="37" />
    <amr id="written_sh04.38" order="38" />
    <amr id="written_sh04.39" order="39" />
    <amr id="written_sh04.40" order="40" />
    <amr id="written_sh04.41" order="41" />
    <amr id="written_sh04.42" order="42" />
    <amr id="written_sh04.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh04.1" variable="p" concept="person" />
        <mention id="written_sh04.2" variable="h" concept="he" />
        <mention id="written_sh04.3" variable="e" concept="excellency" />
        <implicitrole id="written_sh04.7" parentvariable="r" parentconcept="repeat-01" argument="ARG0" />
        <mention id="written_sh04.20" variable="p" concept="person" />
        <mention id="written_sh04.21" variable="e" concept="excellency" />
        <mention id="written_sh04.34" variable="p" concept="person" />
        <mention id="written_sh04.35" variable="h" concept="he" />
        <mention id="written_sh04.39" variable="i" concept="i" />
        <mention id="written_sh04.42" variable="e" concept="excellency" />
        <implicitrole id="written_sh04.42" parentvariable="r" parentconcept="reform-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh04.1" variable="p2" concept="province" />
        <implicitrole id="written_sh04.1" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh04.2" variable="p" concept="person" />
        <mention id="written_sh04.3" variable="y" concept="you" />
        <mention id="written_sh04.5" variable="i2" concept="i" />
        <mention id="written_sh04.6" variable="p" concept="person" />
        <implicitrole id="written_sh04.7" parentvariable="r" parentconcept="repeat-01" argument="ARG2" />
        <mention id="written_sh04.8" variable="h" concept="he" />
        <mention id="written_sh04.9" variable="i" concept="i" />
        <mention id="written_sh04.10" variable="h" concept="honour" />
        <mention id="written_sh04.13" variable="h2" concept="he" />
        <mention id="written_sh04.19" variable="p" concept="person" />
        <implicitrole id="written_sh04.20" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sh04.21" variable="y" concept="you" />
        <mention id="written_sh04.26" variable="y" concept="you" />
        <mention id="written_sh04.28" variable="i" concept="i" />
        <mention id="written_sh04.33" variable="i" concept="i" />
        <mention id="written_sh04.40" variable="s2" concept="secretary" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh04.2" variable="s" concept="sentry" />
        <mention id="written_sh04.3" variable="h" concept="he" />
        <implicitrole id="written_sh04.4" parentvariable="g" parentconcept="guard-01" argument="ARG0" />
        <mention id="written_sh04.8" variable="s2" concept="soldier" />
        <mention id="written_sh04.9" variable="p" concept="person" />
        <mention id="written_sh04.10" variable="y" concept="you" />
        <implicitrole id="written_sh04.10" parentvariable="s2" parentconcept="stand-01" argument="ARG1" />
        <mention id="written_sh04.26" variable="h" concept="he" />
        <mention id="written_sh04.30" variable="h" concept="he" />
        <mention id="written_sh04.35" variable="s2" concept="sentry" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh04.2" variable="g" concept="garden" />
        <mention id="written_sh04.3" variable="i" concept="it" />
        <mention id="written_sh04.9" variable="h" concept="here" />
        <mention id="written_sh04.22" variable="t" concept="there" />
        <mention id="written_sh04.39" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh04.2" variable="t" concept="thing" />
        <implicitrole id="written_sh04.5" parentvariable="i" parentconcept="inquire-01" argument="ARG1" />
        <mention id="written_sh04.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh04.10" variable="s2" concept="stand-01" />
        <implicitrole id="written_sh04.11" parentvariable="o" parentconcept="order-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh04.12" variable="p" concept="person" />
        <mention id="written_sh04.13" variable="p" concept="person" />
        <mention id="written_sh04.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh04.13" variable="p2" concept="person" />
        <mention id="written_sh04.19" variable="p2" concept="person" />
        <mention id="written_sh04.20" variable="h2" concept="he" />
        <mention id="written_sh04.21" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh04.13" variable="p5" concept="person" />
        <mention id="written_sh04.13" variable="p6" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh04.14" variable="p" concept="person" />
        <mention id="written_sh04.15" variable="t" concept="they" />
        <mention id="written_sh04.16" variable="t" concept="they" />
        <mention id="written_sh04.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh04.16" variable="a" concept="about" />
        <mention id="written_sh04.18" variable="p" concept="period" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh04.20" variable="r" concept="remember-01" />
        <mention id="written_sh04.21" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh04.22" variable="b" concept="bench" />
        <mention id="written_sh04.23" variable="i" concept="it" />
        <mention id="written_sh04.25" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh04.28" variable="o" concept="other" />
        <mention id="written_sh04.29" variable="o" concept="other" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh04.31" variable="w" concept="woman" />
        <implicitrole id="written_sh04.31" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh04.33" variable="m" concept="make-02" />
        <mention id="written_sh04.34" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sh04.39" variable="p" concept="possible-01" />
        <mention id="written_sh04.40" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sh04.40" variable="p" concept="paper" />
        <mention id="written_sh04.41" variable="i" concept="it" />
        <mention id="written_sh04.42" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sh04.41" variable="b" concept="bench" />
        <mention id="written_sh04.43" variable="t" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
