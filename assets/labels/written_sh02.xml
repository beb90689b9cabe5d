<document>
  <sentences docid="written_sh02">
    <amr id="written_sh02.1" order="1" />
    <amr id="written_sh02.2" order="2" />
    <amr id="written_sh02.3" order="3" />
    <amr id="written_sh02.4" order="4" />
    <amr id="written_sh02.5" order="5" />
    <amr id="written_sh02.6" order="6" />
    <amr id="written_sh02.7" order="7" />
    <amr id="written_sh02.8" order="8" />
    <amr id="written_sh02.9" order="9" />
    <amr id="written_sh02.10" order="10" />
    <amr id="written_sh02.11" order="11" />
    <amr id="written_sh02.12" order="12" />
    <amr id="written_sh02.13" order="13" />
    <amr id="written_sh02.14" order="14" />
    <amr id="written_sh02.15" order="15" />
    <amr id="written_sh02.16" order="16" />
    <amr id="written_sh02.17" order="17" />
    <amr id="written_sh02.18" order="18" />
    <amr id="written_sh02.19" order="19" />
    <amr id="written_sh02.20" order="20" />
    <amr id="written_sh02.21" order="21" />
    <amr id="written_sh02.22" order="22" />
    <amr id="written_sh02.23" order="23" />
    <amr id="written_sh02.24" order="24" />
    <amr id="written_sh02.25" order="25" />
    <amr id="written_sh02.26" order="26" />
    <amr id="written_sh02.27" order="27" />
    <amr id="written_sh02.28" order="28" />
    <amr id="written_sh02.29" order="29" />
    <amr id="written_sh02.30" order="30" />
    <amr id="written_sh02.31" order="31" />
    <amr id="written_sh02.32" order="32" />
    <amr id="written_sh02.33" order="33" />
    <amr id="written_sh02.34" order="34" />
    <amr id="written_sh02.35" order="35" />
    <amr id="written_sh02.36" order="36" />
    <amr id="written_sh02.37" order="37" />
    <amr id="written_sh02.38" order="38" />
    <amr id="written_sh02.39" order="39" />
    <amr id="written_sh02.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sh02.1" variable="p" concept="person" />
        <mention id="written_sh02.2" variable="h2" concept="he" />
        <mention id="written_sh02.3" variable="h" concept="he" />
        <mention id="written_sh02.5" variable="m" concept="man" />
        <mention id="written_sh02.6" variable="h" concept="he" />
        <mention id="written_sh02.6" variable="i" concept="i" />
        <implicitrole id="written_sh02.6" parentvariable="b" parentconcept="battle-01" argument="ARG0" />
        <mention id="written_sh02.14" variable="i" concept="i" />
        <mention id="written_sh02.15" variable="i" concept="i" />
        <mention id="written_sh02.20" variable="p2" concept="person" />
        <mention id="written_sh02.24" variable="p" concept="professor" />
        <mention id="written_sh02.32" variable="i" concept="i" />
        <mention id="written_sh02.35" variable="p" concept="person" />
        <mention id="written_sh02.36" variable="h" concept="he" />
        <mention id="written_sh02.37" variable="h" concept="he" />
        <mention id="written_sh02.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sh02.1" variable="p3" concept="poet" />
        <mention id="written_sh02.10" variable="p" concept="poet" />
        <mention id="written_sh02.11" variable="h" concept="he" />
        <mention id="written_sh02.29" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sh02.1" variable="w" concept="word" />
        <mention id="written_sh02.2" variable="i2" concept="it" />
        <mention id="written_sh02.3" variable="i" concept="it" />
        <mention id="written_sh02.10" variable="f" concept="fragment" />
        <mention id="written_sh02.12" variable="i" concept="it" />
        <mention id="written_sh02.20" variable="t3" concept="text" />
        <mention id="written_sh02.21" variable="i" concept="it" />
        <mention id="written_sh02.22" variable="i2" concept="it" />
        <mention id="written_sh02.24" variable="i" concept="it" />
        <mention id="written_sh02.29" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sh02.2" variable="i" concept="i" />
        <implicitrole id="written_sh02.3" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh02.6" variable="y" concept="you" />
        <implicitrole id="written_sh02.6" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_sh02.7" variable="y" concept="you" />
        <mention id="written_sh02.8" variable="i" concept="i" />
        <mention id="written_sh02.20" variable="i2" concept="i" />
        <mention id="written_sh02.22" variable="i" concept="i" />
        <mention id="written_sh02.22" variable="o" concept="one" />
        <mention id="written_sh02.27" variable="m" concept="man" />
        <mention id="written_sh02.30" variable="i" concept="i" />
        <implicitrole id="written_sh02.30" parentvariable="s" parentconcept="shiver-01" argument="ARG1" />
        <implicitrole id="written_sh02.32" parentvariable="q" parentconcept="question-01" argument="ARG0" />
        <mention id="written_sh02.36" variable="i" concept="i" />
        <mention id="written_sh02.40" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sh02.2" variable="p" concept="person" />
        <mention id="written_sh02.3" variable="s2" concept="she" />
        <mention id="written_sh02.20" variable="p" concept="person" />
        <mention id="written_sh02.23" variable="g" concept="girl" />
        <mention id="written_sh02.39" variable="y" concept="you" />
        <mention id="written_sh02.39" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sh02.3" variable="c" concept="come-to-27" />
        <mention id="written_sh02.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sh02.5" variable="w" concept="we" />
        <mention id="written_sh02.33" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_sh02.6" parentvariable="b" parentconcept="battle-01" argument="ARG1" />
        <mention id="written_sh02.7" variable="p" concept="person" />
        <mention id="written_sh02.10" variable="w" concept="wretch" />
        <mention id="written_sh02.13" variable="p2" concept="person" />
        <mention id="written_sh02.14" variable="h" concept="he" />
        <mention id="written_sh02.15" variable="h" concept="he" />
        <mention id="written_sh02.37" variable="p" concept="person" />
        <mention id="written_sh02.38" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sh02.7" variable="a" concept="article" />
        <mention id="written_sh02.8" variable="i2" concept="it" />
        <mention id="written_sh02.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sh02.8" variable="g" concept="glance-01" />
        <mention id="written_sh02.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sh02.10" variable="y" concept="youth" />
        <mention id="written_sh02.11" variable="y" concept="youth" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sh02.18" variable="t2" concept="they" />
        <mention id="written_sh02.19" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sh02.24" variable="n" concept="nevertheless" />
        <mention id="written_sh02.25" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sh02.31" variable="c" concept="come-01" />
        <mention id="written_sh02.32" variable="q" concept="question-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sh02.33" variable="t" concept="telegram" />
        <mention id="written_sh02.34" variable="i" concept="it" />
        <mention id="written_sh02.35" variable="m" concept="message" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sh02.34" variable="f" concept="find-01" />
        <implicitrole id="written_sh02.36" parentvariable="c2" parentconcept="congratulate-01" argument="ARG2" />
        <mention id="written_sh02.38" variable="t" concept="this" />
        <mention id="written_sh02.40" variable="d" concept="discover-01" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sh02.34" variable="m" concept="manuscript" />
        <mention id="written_sh02.40" variable="t2" concept="thing" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
