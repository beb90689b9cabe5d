<document>
  <sentences docid="written_fo03">
    <amr id="written_fo03.1" order="1" speaker="Oleksiy" />
    <amr id="written_fo03.2" order="2" speaker="Oleksiy" />
    <amr id="written_fo03.3" order="3" speaker="Oleksiy" />
    <amr id="written_fo03.4" order="4" speaker="Oleksiy" />
    <amr id="written_fo03.5" order="5" speaker="grantham" />
    <amr id="written_fo03.6" order="6" speaker="grantham" />
    <amr id="written_fo03.7" order="7" speaker="realist_dan" />
    <amr id="written_fo03.8" order="8" speaker="realist_dan" />
    <amr id="written_fo03.9" order="9" speaker="realist_dan" />
    <amr id="written_fo03.10" order="10" speaker="Oleksiy" />
    <amr id="written_fo03.11" order="11" speaker="Oleksiy" />
    <amr id="written_fo03.12" order="12" speaker="Oleksiy" />
    <amr id="written_fo03.13" order="13" speaker="Oleksiy" />
    <amr id="written_fo03.14" order="14" speaker="realist_dan" />
    <amr id="written_fo03.15" order="15" speaker="grantham" />
    <amr id="written_fo03.16" order="16" speaker="grantham" />
    <amr id="written_fo03.17" order="17" speaker="Oleksiy" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo03.1" variable="i" concept="i" />
        <mention id="written_fo03.11" variable="i" concept="i" />
        <mention id="written_fo03.14" variable="y" concept="you" />
        <mention id="written_fo03.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo03.1" variable="c4" concept="country" />
        <mention id="written_fo03.3" variable="c" concept="country" />
        <mention id="written_fo03.7" variable="c" concept="country" />
        <implicitrole id="written_fo03.7" parentvariable="j" parentconcept="join-01" argument="ARG2" />
        <mention id="written_fo03.8" variable="t" concept="they" />
        <implicitrole id="written_fo03.8" parentvariable="r2" parentconcept="react-01" argument="ARG0" />
        <mention id="written_fo03.17" variable="c" concept="country" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo03.1" variable="p" concept="peninsula" />
        <mention id="written_fo03.7" variable="p3" concept="peninsula" />
        <mention id="written_fo03.16" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo03.1" variable="t2" concept="take-01" />
        <mention id="written_fo03.8" variable="r2" concept="react-01" />
        <mention id="written_fo03.14" variable="i2" concept="it" />
        <mention id="written_fo03.16" variable="t4" concept="this" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo03.2" variable="w" concept="we" />
        <mention id="written_fo03.5" variable="y" concept="you" />
        <mention id="written_fo03.12" variable="w" concept="we" />
        <mention id="written_fo03.17" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo03.2" variable="c" concept="country" />
        <mention id="written_fo03.8" variable="w" concept="we" />
        <mention id="written_fo03.9" variable="w" concept="we" />
        <mention id="written_fo03.13" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo03.2" variable="a2" concept="and" />
        <mention id="written_fo03.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo03.2" variable="p" concept="paper" />
        <mention id="written_fo03.3" variable="i" concept="it" />
        <mention id="written_fo03.5" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo03.5" variable="i" concept="i" />
        <mention id="written_fo03.6" variable="i" concept="i" />
        <mention id="written_fo03.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo03.7" variable="v" concept="vote-01" />
        <mention id="written_fo03.10" variable="i" concept="it" />
        <mention id="written_fo03.10" variable="r" concept="referendum" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fo03.8" variable="p" concept="person" />
        <mention id="written_fo03.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fo03.13" variable="y" concept="you" />
        <mention id="written_fo03.14" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fo03.14" variable="w2" concept="war-01" />
        <mention id="written_fo03.15" variable="o" concept="one" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
