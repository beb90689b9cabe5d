<document>
  <sentences docid="written_nn02">
    <amr id="written_nn02.1" order="1" />
    <amr id="written_nn02.2" order="2" />
    <amr id="written_nn02.3" order="3" />
    <amr id="written_nn02.4" order="4" />
    <amr id="written_nn02.5" order="5" />
    <amr id="written_nn02.6" order="6" />
    <amr id="written_nn02.7" order="7" />
    <amr id="written_nn02.8" order="8" />
    <amr id="written_nn02.9" order="9" />
    <amr id="written_nn02.10" order="10" />
    <amr id="written_nn02.11" order="11" />
    <amr id="written_nn02.12" order="12" />
    <amr id="written_nn02.13" order="13" />
    <amr id="written_nn02.14" order="14" />
    <amr id="written_nn02.15" order="15" />
    <amr id="written_nn02.16" order="16" />
    <amr id="written_nn02.17" order="17" />
    <amr id="written_nn02.18" order="18" />
    <amr id="written_nn02.19" order="19" />
    <amr id="written_nn02.20" order="20" />
    <amr id="written_nn02.21" order="21" />
    <amr id="written_nn02.22" order="22" />
    <amr id="written_nn02.23" order="23" />
    <amr id="written_nn02.24" order="24" />
    <amr id="written_nn02.25" order="25" />
    <amr id="written_nn02.26" order="26" />
    <amr id="written_nn02.27" order="27" />
    <amr id="written_nn02.28" order="28" />
    <amr id="written_nn02.29" order="29" />
    <amr id="written_nn02.30" order="30" />
    <amr id="written_nn02.31" order="31" />
    <amr id="written_nn02.32" order="32" />
    <amr id="written_nn02.33" order="33" />
    <amr id="written_nn02.34" order="34" />
    <amr id="written_nn02.35" order="35" />
    <amr id="written_nn02.36" order="36" />
    <amr id="written_nn02.37" order="37" />
    <amr id="written_nn02.38" order="38" />
    <amr id="written_nn02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nn02.1" variable="i2" concept="i" />
        <mention id="written_nn02.2" variable="i" concept="i" />
        <mention id="written_nn02.5" variable="i" concept="i" />
        <mention id="written_nn02.6" variable="i" concept="i" />
        <mention id="written_nn02.7" variable="i" concept="i" />
        <mention id="written_nn02.9" variable="i" concept="i" />
        <implicitrole id="written_nn02.9" parentvariable="c" parentconcept="charge-01" argument="ARG2" />
        <implicitrole id="written_nn02.9" parentvariable="t2" parentconcept="tell-01" argument="ARG2" />
        <mention id="written_nn02.10" variable="i" concept="i" />
        <mention id="written_nn02.10" variable="i3" concept="i" />
        <mention id="written_nn02.12" variable="i" concept="i" />
        <mention id="written_nn02.14" variable="i2" concept="i" />
        <mention id="written_nn02.17" variable="i" concept="i" />
        <mention id="written_nn02.21" variable="i" concept="i" />
        <mention id="written_nn02.22" variable="i" concept="i" />
        <mention id="written_nn02.24" variable="i" concept="i" />
        <mention id="written_nn02.25" variable="i" concept="i" />
        <mention id="written_nn02.27" variable="i" concept="i" />
        <mention id="written_nn02.28" variable="i" concept="i" />
        <mention id="written_nn02.28" variable="i2" concept="i" />
        <mention id="written_nn02.31" variable="i" concept="i" />
        <mention id="written_nn02.32" variable="i2" concept="i" />
        <implicitrole id="written_nn02.34" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nn02.35" variable="i" concept="i" />
        <mention id="written_nn02.36" variable="i" concept="i" />
        <mention id="written_nn02.37" variable="i" concept="i" />
        <mention id="written_nn02.38" variable="i" concept="i" />
        <mention id="written_nn02.39" variable="i" concept="i" />
        <implicitrole id="written_nn02.39" parentvariable="h" parentconcept="hold-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nn02.1" variable="p" concept="parrot" />
        <mention id="written_nn02.5" variable="b" concept="bird" />
        <mention id="written_nn02.8" variable="p" concept="person" />
        <mention id="written_nn02.9" variable="h" concept="he" />
        <mention id="written_nn02.10" variable="h" concept="he" />
        <mention id="written_nn02.11" variable="h" concept="he" />
        <mention id="written_nn02.15" variable="h" concept="he" />
        <mention id="written_nn02.16" variable="h" concept="he" />
        <mention id="written_nn02.17" variable="h" concept="he" />
        <implicitrole id="written_nn02.17" parentvariable="c" parentconcept="click-01" argument="ARG0" />
        <mention id="written_nn02.21" variable="h" concept="he" />
        <mention id="written_nn02.23" variable="b" concept="bird" />
        <mention id="written_nn02.24" variable="h" concept="he" />
        <mention id="written_nn02.28" variable="p3" concept="person" />
        <mention id="written_nn02.29" variable="h" concept="he" />
        <mention id="written_nn02.34" variable="h2" concept="he" />
        <mention id="written_nn02.35" variable="h" concept="he" />
        <implicitrole id="written_nn02.35" parentvariable="l2" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_nn02.37" variable="h2" concept="he" />
        <mention id="written_nn02.39" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nn02.1" variable="w" concept="woman" />
        <mention id="written_nn02.2" variable="p" concept="person" />
        <mention id="written_nn02.3" variable="s" concept="she" />
        <mention id="written_nn02.4" variable="s" concept="she" />
        <mention id="written_nn02.11" variable="p" concept="person" />
        <mention id="written_nn02.13" variable="s" concept="she" />
        <mention id="written_nn02.14" variable="s2" concept="she" />
        <mention id="written_nn02.15" variable="s" concept="she" />
        <mention id="written_nn02.19" variable="p2" concept="person" />
        <mention id="written_nn02.21" variable="s" concept="she" />
        <implicitrole id="written_nn02.22" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nn02.23" variable="s" concept="she" />
        <mention id="written_nn02.24" variable="s" concept="she" />
        <mention id="written_nn02.25" variable="w" concept="woman" />
        <mention id="written_nn02.31" variable="p" concept="person" />
        <mention id="written_nn02.35" variable="p" concept="person" />
        <mention id="written_nn02.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nn02.2" variable="c" concept="carry-01" />
        <mention id="written_nn02.3" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nn02.4" variable="p" concept="person" />
        <mention id="written_nn02.5" variable="h" concept="he" />
        <mention id="written_nn02.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nn02.8" variable="f" concept="feather" />
        <mention id="written_nn02.33" variable="f" concept="feather" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nn02.9" variable="v" concept="vet" />
        <mention id="written_nn02.10" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nn02.11" variable="s" concept="say-01" />
        <mention id="written_nn02.13" variable="i2" concept="it" />
        <mention id="written_nn02.14" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nn02.15" variable="s2" concept="someone" />
        <mention id="written_nn02.28" variable="p" concept="person" />
        <implicitrole id="written_nn02.28" parentvariable="t2" parentconcept="take-01" argument="ARG3" />
        <mention id="written_nn02.29" variable="p" concept="person" />
        <mention id="written_nn02.31" variable="s" concept="she" />
        <mention id="written_nn02.32" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nn02.16" variable="s" concept="show-04" />
        <mention id="written_nn02.35" variable="s" concept="show-04" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nn02.18" variable="v" concept="voice" />
        <mention id="written_nn02.19" variable="i" concept="it" />
        <mention id="written_nn02.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nn02.18" variable="m" concept="man" />
        <mention id="written_nn02.22" variable="p2" concept="person" />
        <implicitrole id="written_nn02.23" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_nn02.25" variable="h3" concept="he" />
        <implicitrole id="written_nn02.31" parentvariable="h" parentconcept="hide-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nn02.19" variable="t" concept="thing" />
        <mention id="written_nn02.23" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nn02.19" variable="i2" concept="it" />
        <mention id="written_nn02.25" variable="i3" concept="it" />
        <mention id="written_nn02.26" variable="i" concept="it" />
        <mention id="written_nn02.31" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nn02.22" variable="d" concept="die-01" />
        <implicitrole id="written_nn02.22" parentvariable="s3" parentconcept="sorry-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nn02.24" variable="t" concept="thing" />
        <mention id="written_nn02.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nn02.25" variable="p" concept="person" />
        <mention id="written_nn02.27" variable="s" concept="she" />
        <mention id="written_nn02.34" variable="p" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
