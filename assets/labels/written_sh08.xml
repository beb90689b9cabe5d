<document>
  <sentences docid="written_sh08">
    <amr id="written_sh08.1" order="1" />
    <amr id="written_sh08.2" order="2" />
    <amr id="written_sh08.3" order="3" />
    <amr id="written_sh08.4" order="4" />
    <amr id="written_sh08.5" order="5" />
    <amr id="written_sh08.6" order="6" />
    <amr id="written_sh08.7" order="7" />
    <amr id="written_sh08.8" order="8" />
    <amr id="written_sh08.9" order="9" />
    <amr id="written_sh08.10" order="10" />
    <amr id="written_sh08.11" order="11" />
    <amr id="written_sh08.12" order="12" />
    <amr id="written_sh08.13" order="13" />
    <amr id="written_sh08.14" order="14" />
    <amr id="written_sh08.15" order="15" />
    <amr id="written_sh08.16" order="16" />
    <amr id="written_sh08.17" order="17" />
    <amr id="written_sh08.18" order="18" />
    <amr id="written_sh08.19" order="19" />
    <amr id="written_sh08.20" order="20" />
    <amr id="written_sh08.21" order="21" />
    <amr id="written_sh08.22" order="22" />
    <amr id="written_sh08.23" order="23" />
    <amr id="written_sh08.24" order="24" />
    <amr id="written_sh08.25" order="25" />
    <amr id="written_sh08.26" order="26" />
    <amr id="written_sh08.27" order="27" />
    <amr id="written_sh08.28" order="28" />
    <amr id="written_sh08.29" order="29" />
    <amr id="written_sh08.30" order="30" />
    <amr id="written_sh08.31" order="31" />
    <amr id="written_sh08.32" order="32" />
    <amr id="written_sh08.33" order="33" />
    <amr id="written_sh08.34" order="34" />
    <amr id="written_sh08.35" order="35" />
    <amr id="written_sh08.36" order="36" />
    <amr id="written_sh08.37" order="37" />
    <amr id="written_sh08.38" order="38" />
    <amr id="written_sh08.39" order="39" />
    <amr id="written_sh08.40" order="40" />
    <amr id="written_sh08.41" order="41" />
    <amr id="written_sh08.42" order="42" />
    <amr id="written_sh08.43" order="43" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh08.1" variable="p2" concept="person" />
        <mention id="written_sh08.2" variable="h" concept="he" />
        <mention id="written_sh08.3" variable="h" concept="he" />
        <mention id="written_sh08.4" variable="h" concept="he" />
        <mention id="written_sh08.5" variable="i" concept="i" />
        <mention id="written_sh08.13" variable="y" concept="you" />
        <implicitrole id="written_sh08.13" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh08.14" variable="i" concept="i" />
        <mention id="written_sh08.17" variable="i" concept="i" />
        <implicitrole id="written_sh08.17" parentvariable="r" parentconcept="read-01" argument="ARG0" />
        <mention id="written_sh08.18" variable="i" concept="i" />
        <mention id="written_sh08.24" variable="h" concept="he" />
        <mention id="written_sh08.29" variable="h" concept="he" />
        <mention id="written_sh08.31" variable="i" concept="i" />
        <mention id="written_sh08.32" variable="h" concept="he" />
        <mention id="written_sh08.33" variable="h" concept="he" />
        <mention id="written_sh08.38" variable="p" concept="person" />
        <mention id="written_sh08.39" variable="h" concept="he" />
        <mention id="written_sh08.40" variable="h" concept="he" />
        <mention id="written_sh08.41" variable="i" concept="i" />
        <mention id="written_sh08.43" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh08.1" variable="i" concept="i" />
        <mention id="written_sh08.2" variable="i" concept="i" />
        <mention id="written_sh08.4" variable="y" concept="you" />
        <implicitrole id="written_sh08.4" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh08.8" variable="y" concept="you" />
        <mention id="written_sh08.11" variable="i" concept="i" />
        <mention id="written_sh08.12" variable="i3" concept="i" />
        <mention id="written_sh08.13" variable="i" concept="i" />
        <mention id="written_sh08.19" variable="i" concept="i" />
        <mention id="written_sh08.27" variable="y" concept="you" />
        <mention id="written_sh08.28" variable="i" concept="i" />
        <mention id="written_sh08.31" variable="y" concept="you" />
        <mention id="written_sh08.32" variable="i2" concept="i" />
        <mention id="written_sh08.34" variable="i2" concept="i" />
        <mention id="written_sh08.38" variable="i" concept="i" />
        <mention id="written_sh08.39" variable="i" concept="i" />
        <implicitrole id="written_sh08.41" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
        <mention id="written_sh08.43" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh08.1" variable="n" concept="novel" />
        <mention id="written_sh08.3" variable="m" concept="manuscript" />
        <implicitrole id="written_sh08.17" parentvariable="r" parentconcept="read-01" argument="ARG1" />
        <mention id="written_sh08.32" variable="b" concept="book" />
        <mention id="written_sh08.33" variable="i" concept="it" />
        <mention id="written_sh08.35" variable="w" concept="work-01" />
        <mention id="written_sh08.37" variable="i" concept="it" />
        <implicitrole id="written_sh08.37" parentvariable="r" parentconcept="review-01" argument="ARG1" />
        <mention id="written_sh08.40" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh08.2" variable="o" concept="office" />
        <implicitrole id="written_sh08.2" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh08.6" variable="a2" concept="aunt" />
        <mention id="written_sh08.7" variable="s" concept="she" />
        <mention id="written_sh08.9" variable="s" concept="she" />
        <mention id="written_sh08.10" variable="s" concept="she" />
        <mention id="written_sh08.18" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh08.10" variable="m" concept="monarchy" />
        <mention id="written_sh08.11" variable="t" concept="this" />
        <mention id="written_sh08.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh08.13" variable="p" concept="penetrate-01" />
        <mention id="written_sh08.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sh08.15" variable="a" concept="and" />
        <mention id="written_sh08.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh08.19" variable="p2" concept="person" />
        <mention id="written_sh08.21" variable="m" concept="man" />
        <mention id="written_sh08.22" variable="t" concept="they" />
        <mention id="written_sh08.23" variable="t" concept="they" />
        <implicitrole id="written_sh08.23" parentvariable="s2" parentconcept="survive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh08.25" variable="e2" concept="egg" />
        <mention id="written_sh08.30" variable="i" concept="it" />
        <mention id="written_sh08.42" variable="e" concept="egg" />
        <mention id="written_sh08.43" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh08.25" variable="e" concept="eat-01" />
        <mention id="written_sh08.27" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh08.27" variable="m" concept="mean-01" />
        <implicitrole id="written_sh08.28" parentvariable="s" parentconcept="say-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh08.30" variable="a" concept="army" />
        <mention id="written_sh08.43" variable="a2" concept="army" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh08.32" variable="f" concept="forbid-01" />
        <mention id="written_sh08.34" variable="p" concept="prohibit-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh08.41" variable="t" concept="tell-01" />
        <mention id="written_sh08.41" variable="i2" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
