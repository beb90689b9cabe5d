<document>
  <sentences docid="written_na10">
    <amr id="written_na10.1" order="1" />
    <amr id="written_na10.2" order="2" />
    <amr id="written_na10.3" order="3" />
    <amr id="written_na10.4" order="4" />
    <amr id="written_na10.5" order="5" />
    <amr id="written_na10.6" order="6" />
    <amr id="written_na10.7" order="7" />
    <amr id="written_na10.8" order="8" />
    <amr id="written_na10.9" order="9" />
    <amr id="written_na10.10" order="10" />
    <amr id="written_na10.11" order="11" />
    <amr id="written_na10.12" order="12" />
    <amr id="written_na10.13" order="13" />
    <amr id="written_na10.14" order="14" />
    <amr id="written_na10.15" order="15" />
    <amr id="written_na10.16" order="16" />
    <amr id="written_na10.17" order="17" />
    <amr id="written_na10.18" order="18" />
    <amr id="written_na10.19" order="19" />
    <amr id="written_na10.20" order="20" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_na10.1" variable="y" concept="you" />
        <mention id="written_na10.3" variable="y" concept="you" />
        <implicitrole id="written_na10.4" parentvariable="t" parentconcept="turn-01" argument="ARG0" />
        <implicitrole id="written_na10.4" parentvariable="d" parentconcept="drop-01" argument="ARG0" />
        <implicitrole id="written_na10.5" parentvariable="s" parentconcept="stretch-01" argument="ARG0" />
        <mention id="written_na10.6" variable="y" concept="you" />
        <implicitrole id="written_na10.7" parentvariable="t" parentconcept="thread-01" argument="ARG0" />
        <implicitrole id="written_na10.7" parentvariable="t2" parentconcept="tie-01" argument="ARG0" />
        <mention id="written_na10.8" variable="y" concept="you" />
        <mention id="written_na10.9" variable="y" concept="you" />
        <mention id="written_na10.10" variable="y" concept="you" />
        <mention id="written_na10.11" variable="y" concept="you" />
        <mention id="written_na10.11" variable="y2" concept="you" />
        <mention id="written_na10.12" variable="y" concept="you" />
        <mention id="written_na10.13" variable="y" concept="you" />
        <mention id="written_na10.15" variable="y" concept="you" />
        <mention id="written_na10.16" variable="y" concept="you" />
        <mention id="written_na10.17" variable="y" concept="you" />
        <mention id="written_na10.20" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_na10.1" variable="s2" concept="sock" />
        <mention id="written_na10.3" variable="s" concept="sock" />
        <mention id="written_na10.4" variable="s" concept="sock" />
        <implicitrole id="written_na10.4" parentvariable="d" parentconcept="drop-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_na10.1" variable="n2" concept="needle" />
        <mention id="written_na10.7" variable="n" concept="needle" />
        <mention id="written_na10.15" variable="n" concept="needle" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_na10.1" variable="w" concept="wool" />
        <mention id="written_na10.3" variable="y2" concept="yarn" />
        <mention id="written_na10.11" variable="w" concept="wool" />
        <mention id="written_na10.17" variable="y2" concept="yarn" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_na10.1" variable="b2" concept="bulb" />
        <mention id="written_na10.4" variable="b" concept="bulb" />
        <mention id="written_na10.5" variable="g" concept="glass" />
        <mention id="written_na10.17" variable="b" concept="bulb" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_na10.1" variable="d" concept="darn-01" />
        <mention id="written_na10.18" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_na10.5" variable="h" concept="hole" />
        <mention id="written_na10.6" variable="i" concept="it" />
        <mention id="written_na10.9" variable="t" concept="thing" />
        <mention id="written_na10.11" variable="g" concept="gap" />
        <mention id="written_na10.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_na10.12" variable="s" concept="strand" />
        <mention id="written_na10.13" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_na10.13" variable="w" concept="weave-01" />
        <mention id="written_na10.14" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_na10.16" variable="l2" concept="loop" />
        <mention id="written_na10.16" variable="s2" concept="slack" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_na10.16" variable="p2" concept="patch" />
        <implicitrole id="written_na10.20" parentvariable="f" parentconcept="flatten-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_na10.18" variable="p" concept="person" />
        <mention id="written_na10.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_na10.18" variable="p2" concept="person" />
        <mention id="written_na10.19" variable="m2" concept="man" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_na10.18" variable="n" concept="navy" />
        <implicitrole id="written_na10.18" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
